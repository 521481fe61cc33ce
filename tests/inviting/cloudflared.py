"""Stands in for `cloudflared tunnel`: it prints what that does, and runs nginx with TLS on loopback.

The lines and the headers are those of cloudflared's source and of its users' logs. Cloudflare is never
reached. Unlike a real link, this one has a port. A test steers it with files in the folder that it is in.
"""

import argparse
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

NGINX = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off; client_body_temp_path a; proxy_temp_path b; fastcgi_temp_path c; scgi_temp_path d;
    uwsgi_temp_path e;
    map $http_upgrade $upgrading {{ default upgrade; "" keep-alive; }}
    map $http_x_forwarded_for $hops {{ default "$http_x_forwarded_for,$remote_addr"; "" $remote_addr; }}
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate {folder}/site.pem; ssl_certificate_key {folder}/site.pem;
        location / {{
            proxy_pass {url}; proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $upgrading;
            proxy_set_header X-Forwarded-For $hops;
            proxy_set_header X-Forwarded-Proto https;
            proxy_set_header Cf-Connecting-Ip $remote_addr;
            proxy_set_header Cf-Ray 8f0c2a7b9d3e4f51-FRA;
            proxy_set_header Cf-Visitor '{{"scheme":"https"}}';
            proxy_set_header Cdn-Loop "cloudflare; loops=1; subreqs=1";
        }}
    }}
}}
"""


def log(text, level="INF"):
    print(time.strftime("%Y-%m-%dT%H:%M:%SZ"), level, text, file=sys.stderr, flush=True)


def take(file):
    if found := file.exists():
        file.unlink()
    return found


def main(folder, nginx):
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--config", type=argparse.FileType())
    url = parser.parse_args().url
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    log("Thank you for trying Cloudflare Tunnel. https://www.cloudflare.com/website-terms/")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if take(folder / "offline"):
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')

    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    work = Path(tempfile.mkdtemp(dir=folder))
    (work / "nginx.conf").write_text(NGINX.format(port=port, folder=folder, url=url))
    with subprocess.Popen([nginx, "-p", work, "-c", work / "nginx.conf"]) as proxy:
        try:
            (folder / "running").write_text(f"{url} {os.getpid()} {proxy.pid}")
            link = f"https://tidy-otter-{secrets.token_hex(3)}-lamp.trycloudflare.com:{port}"
            heading = (
                "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
            )
            for line in "+" + "-" * 92 + "+", f"|  {heading}  |", f"|  {link:<88}  |", "+" + "-" * 92 + "+":
                log(line)
            while not (work / "nginx.pid").exists():
                assert proxy.poll() is None
                time.sleep(0.01)
            log("Registered tunnel connection connIndex=0 ip=198.41.200.13 location=fra07 protocol=quic")
            while not take(folder / "die"):
                if take(folder / "lose"):
                    log("Retrying connection in up to 1s connIndex=0")
                    log(
                        'Register tunnel error from server side error="Unauthorized: Tunnel not found"', "ERR"
                    )
                time.sleep(0.02)
        finally:
            proxy.kill()
