# Every kind of output that depends on the processor, for the checks that compare bytes. Run it in the checkout.

# render_every_output FOLDER CARDRENDER...: the command may begin with an emulator.
render_every_output() {
  local out=$1 run=("${@:2}") pictures=$1.input/pictures name source
  mkdir -p "$out.input"
  cp -r tests/render/pictures "$pictures"
  cp tests/drawing/svg/exports/deck.goblin "$pictures/"
  (cd "$pictures" && echo file && ls -- *.jpg *.png *.webp *.gif *.svg | grep -v bomb) >"$pictures/Files.csv"
  local -A sources=(
    [pictures]="$pictures/deck.goblin"
    [svg]="tests/drawing/svg/exports/deck.goblin"
    [goblin]="tests/frontend/goblin/pictures/all.goblin"
    [tree]="tests/render/tree.jsonl"
    [design]="examples/lanternfall/cards.csv --pack builtin --rows 1-3"
  )
  for name in "${!sources[@]}"; do
    read -ra source <<<"${sources[$name]}"
    "${run[@]}" "${source[@]}" --dpi 100 -o "$out/$name/"
    "${run[@]}" "${source[@]}" --dpi 100 -o "$out/$name.pdf"
  done
  local deck=("${run[@]}" examples/monsters/monsters.goblin --rows 1-2)
  "${deck[@]}" -o "$out/full/"
  "${deck[@]}" --dpi 100 --png small --bleed 3 -o "$out/small/"
  "${deck[@]}" --dpi 100 --format jpeg -o "$out/jpeg/"
  "${deck[@]}" --for gallery -o "$out/gallery/"
  "${deck[@]}" --for contact -o "$out/contact/"
  "${deck[@]}" --for screentop --max-side 600 -o "$out/sheets/"
  "${deck[@]}" --for drivethru --dpi 100 -o "$out/shop.pdf"
}
