# Renders the examples with installed tools, so that two installs can be compared.

# copy_examples FROM TO: adds what the examples lack, from the checkout.
copy_examples() {
  cp -r "$1" "$2"
  cp -r "$checkout/tests/install/extra" "$2/"
  cp "$checkout"/tests/render/pictures/quarters.{avif,gif,tif,webp} "$checkout/tests/drawing/text/fonts/variable.woff2" \
    "$2/extra/"
}

# Runs in such a copy, with the tools on the PATH, and fills its out/. Between them, these need every library that
# drawing loads on demand.
render_examples() {
  set -euo pipefail
  local source
  mkdir out
  for source in monsters/monsters.goblin poker/deck.goblin 'wildcourt/deck.goblin --lang de' harbor/deck.goblin \
    'lanternfall/cards.csv --pack builtin --collection lanternfall/collection.json' extra/deck.goblin; do
    cardrender $source -o "out/${source%%/*}/"
    cardrender $source -o "out/${source%%/*}.pdf"
  done
  cardrender beeline/game.goblin -o out/beeline/
  cardrender beeline/game.goblin --tile --bleed 1 --gap 2 -o out/beeline.pdf
  tmplc build harbor/deck.goblin |
    untapc run harbor/raid.scenario.json --table --faces - | cardrender - -o out/table.png
}

# diff_renders COPY COPY [OPTION...]: a folder's hidden record names the build that painted it, and so is left out.
diff_renders() { diff -r -x '.*' "${@:3}" "$1/out" "$2/out"; }

count_renders() { find "$1/out" -type f -not -name '.*' | wc -l; }
