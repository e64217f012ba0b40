FROM python:3.13-slim AS build

WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/revelations \
    && /opt/revelations/bin/pip install --no-cache-dir --constraint constraints.txt ".[redis]"


FROM python:3.13-slim

RUN useradd --uid 10001 --no-create-home revelations \
    && install --directory --owner revelations --mode 700 /data
COPY --from=build /opt/revelations /opt/revelations

ENV PATH=/opt/revelations/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    REVELATIONS_STORE=/data/revelations.sqlite

USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000

HEALTHCHECK --interval=10s --timeout=8s --start-period=20s \
    CMD ["python", "-c", "import http.client, os; \
ports = [os.environ.get(name, '') for name in ('REVELATIONS_PORT', 'PORT')]; \
server = http.client.HTTPConnection('127.0.0.1', int(next(filter(str.isdigit, ports), 8000))); \
server.request('GET', '/healthz'); \
raise SystemExit(server.getresponse().status != 200)"]

ENTRYPOINT ["revelations"]
CMD ["serve"]
