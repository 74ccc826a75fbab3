#!/usr/bin/env python3
"""Check shop.jsonl against shop.schema.json with jsonschema-rs: shapes only, one thread. Prints the valid count."""

import json
import sys
from pathlib import Path

import jsonschema_rs
import msgspec

log = Path(sys.argv[1])
validator = jsonschema_rs.validator_for(json.loads(log.with_name("shop.schema.json").read_text()))
with log.open("rb") as lines:
    print(sum(validator.is_valid(msgspec.json.decode(line)) for line in lines))
