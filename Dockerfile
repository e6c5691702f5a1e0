# An image of the portable archive. Run scripts/bundle first, or put a released archive in out/, and keep no older one there.
FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/*
ADD out/cardlathe-*-linux-x86_64.tar.gz /opt/
RUN ln -s /opt/cardlathe-*/bin/* /usr/local/bin/ && cardrender --version
WORKDIR /project
CMD ["cardrender", "--help"]
