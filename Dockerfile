FROM python:3.11-slim-bookworm

# pg_dump and pg_restore, of the same version as the database in docker-compose.yml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --create-home --uid 1000 gamemaster \
    && install --directory --owner=gamemaster --mode=700 /data

WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir --requirement requirements.txt
COPY . .
# COPY keeps the clone's modes, and a strict umask there would hide the files from the image's user.
RUN python -m tools.translations compile && python -m compileall -q gamemaster rules && chmod -R a+rX .

USER gamemaster
ENV GAMEMASTER_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["python", "manage.py", "serve", "--host", "0.0.0.0"]
