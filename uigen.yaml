# `make generated` writes the output of the example schemas, and `make test` fails if it is stale.
schemas: [schemas]
out: Generated
lang: [swift, kotlin, js]
kotlin-package: com.example
