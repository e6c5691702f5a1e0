# serve_https FOLDER: serves its files on 127.0.0.1 until this script ends. Sets $address, and $certificate to trust.
serve_https() {
  local keys port=
  scripts/setup archive
  keys=$(mktemp -d)
  certificate=$keys/certificate.pem
  openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -noenc -subj /CN=127.0.0.1 \
    -addext subjectAltName=IP:127.0.0.1 -keyout "$keys/key.pem" -out "$certificate" 2>/dev/null
  # -HTTP sends each file as the whole answer, so it must begin with its own header.
  env -C "$1" openssl s_server -HTTP -accept 127.0.0.1:0 -key "$keys/key.pem" -cert "$certificate" >"$keys/log" 2>&1 &
  trap "kill $!; rm -r '$keys'" EXIT
  until [ -n "$port" ]; do
    sleep 0.1
    kill -0 $!
    port=$(sed -n 's/^ACCEPT .*://p' "$keys/log")
  done
  address=https://127.0.0.1:$port
}

# as_answer FILE: what the server must hold in order to send it.
as_answer() {
  printf 'HTTP/1.0 200 OK\r\nContent-Length: %s\r\n\r\n' "$(stat -c %s "$1")"
  cat "$1"
}
