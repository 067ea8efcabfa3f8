"""Times pages inside one version of the code. Each line in is a request, and each line out its measures."""

import gzip
import json
import re
import sys
import time
from functools import cache

import django


def main():
    django.setup()
    from tests.benchmarks import games

    @cache
    def client_of(reader):
        client = games.client_of(reader)
        client.handler.load_middleware()  # which a server does once, and not for each reader
        return client

    for line in sys.stdin:
        reader, path, first_visit = json.loads(line)
        client = client_of(reader)
        started = time.process_time()
        response = client.get(path)
        assert response.status_code == 200, path
        spent = time.process_time() - started
        page = gzip.decompress(response.content).decode()
        for drawing in re.findall(r'<script src="([^"]+/drawings/[^"]+)"', page) if first_visit else ():
            started = time.process_time()
            assert client.get(drawing).status_code == 200, drawing
            spent += time.process_time() - started
        print(json.dumps([1000 * spent, len(page.encode()) / 1000]), flush=True)


if __name__ == "__main__":
    main()
