// Written by scripts/embed.js. Edit the files that it names, then run `make embed`.
// swift-format-ignore-file

enum EmbeddedLanguageSchema {
  static let json: StaticString = ###"""
{
  "$schema": "http://json-schema.org/draft-07/schema#",
  "title": "uigen schema",
  "description": "A `*.uigen.yaml` file. This checks its form; `uigen check` also checks names, types and defaults.",
  "type": "object",
  "required": ["uigen", "module"],
  "properties": {
    "uigen": { "description": "The version of the schema language.", "enum": [1, "1"] },
    "module": {
      "description": "The Swift module and the JavaScript file. Files that share a module see each other's names.",
      "$ref": "#/definitions/identifier"
    },
    "prefix": { "description": "Goes before the module's top-level Swift names.", "$ref": "#/definitions/identifier" },
    "doc": { "$ref": "#/definitions/doc" },
    "imports": {
      "description": "Modules whose names this one uses, as `Module.Name`.",
      "type": ["array", "null"],
      "items": { "$ref": "#/definitions/text" }
    },
    "types": {
      "description": "Aliases, structs, enums and unions.",
      "type": ["object", "null"],
      "additionalProperties": { "$ref": "#/definitions/typeDeclaration" }
    },
    "messages": {
      "description": "What nodes can send.",
      "type": ["object", "null"],
      "additionalProperties": { "$ref": "#/definitions/message" }
    },
    "components": {
      "description": "The kinds of node in a tree.",
      "type": ["object", "null"],
      "additionalProperties": { "$ref": "#/definitions/component" }
    },
    "modifiers": {
      "description": "Attributes that any component may carry.",
      "type": ["object", "null"],
      "additionalProperties": { "$ref": "#/definitions/modifier" }
    },
    "bridges": {
      "description": "Hotwire Native and Strada components.",
      "type": ["object", "null"],
      "additionalProperties": { "$ref": "#/definitions/bridge" }
    },
    "channels": {
      "description": "Requests, responses and events in the GBGBridge envelope.",
      "type": ["object", "null"],
      "additionalProperties": { "$ref": "#/definitions/channel" }
    }
  },
  "patternProperties": { "^x-": { "description": "Ignored: a place for YAML anchors and other tools' data." } },
  "additionalProperties": false,
  "definitions": {
    "typeDeclaration": {
      "description": "An alias, or a type with one of `fields`, `enum`, `oneOf` and `cases`.",
      "if": { "type": "object" },
      "then": {
        "oneOf": [
          { "required": ["fields"] },
          { "required": ["enum"] },
          { "required": ["oneOf"] },
          { "required": ["cases"] },
          { "required": ["type"], "not": { "required": ["enum"] } }
        ],
        "dependencies": {
          "tag": ["cases"],
          "open": { "anyOf": [{ "required": ["enum"] }, { "required": ["cases"] }] }
        },
        "properties": {
          "type": {
            "description": "The type that this is an alias of. Beside `enum`, `int` puts numbers on the wire.",
            "$ref": "#/definitions/typeExpression"
          },
          "fields": {
            "description": "The fields of a struct, by their keys on the wire.",
            "type": ["object", "null"],
            "additionalProperties": { "$ref": "#/definitions/field" }
          },
          "enum": {
            "description": "The values: a list, or a mapping from each value to its name or its notes.",
            "type": ["array", "object"],
            "minItems": 1,
            "minProperties": 1,
            "items": { "type": ["string", "number", "boolean", "null"] },
            "additionalProperties": { "$ref": "#/definitions/enumValue" }
          },
          "oneOf": {
            "description": "Named alternatives with no tag on the wire. The first that fits wins.",
            "type": "object",
            "minProperties": 1,
            "additionalProperties": { "$ref": "#/definitions/branch" }
          },
          "cases": {
            "description": "Alternatives that are named on the wire, each with or without a payload.",
            "type": "object",
            "minProperties": 1,
            "additionalProperties": { "$ref": "#/definitions/entry" }
          },
          "tag": {
            "description": "The key that holds the case's name, beside its fields. Without it, a case is a string or an object of one key.",
            "$ref": "#/definitions/text"
          },
          "open": {
            "description": "Readers keep a value that isn't listed, and the validator only warns of it.",
            "$ref": "#/definitions/flag"
          },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "enumValue": {
      "description": "Nothing, the value's name in code, or its notes.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "type": ["string", "number", "boolean", "null"] }
    },
    "branch": {
      "description": "A type, or a mapping with `type` and bounds.",
      "if": { "type": "object" },
      "then": {
        "required": ["type"],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "message": {
      "type": "object",
      "required": ["cases"],
      "properties": {
        "cases": {
          "description": "What can be sent. A case whose payload is another message embeds it.",
          "type": "object",
          "minProperties": 1,
          "additionalProperties": { "$ref": "#/definitions/messageCase" }
        },
        "tag": {
          "description": "The key that holds the case's name, beside its fields. Without it, a case is a string or an object of one key.",
          "$ref": "#/definitions/text"
        },
        "open": {
          "description": "Readers keep a value that isn't listed, and the validator only warns of it.",
          "$ref": "#/definitions/flag"
        },
        "doc": { "$ref": "#/definitions/doc" },
        "name": { "$ref": "#/definitions/name" },
        "since": { "$ref": "#/definitions/since" },
        "deprecated": { "$ref": "#/definitions/deprecated" }
      },
      "additionalProperties": false
    },
    "messageCase": {
      "description": "Nothing, a payload's type, or a mapping with the payload under `data`.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "data": { "description": "The payload: a mapping of fields, or a type.", "$ref": "#/definitions/payload" },
          "event": {
            "description": "The event that sends this case, as `TextField.onTextChange`. The validator checks the context against it.",
            "$ref": "#/definitions/text"
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "component": {
      "type": ["object", "null"],
      "properties": {
        "properties": {
          "description": "The component's own attributes.",
          "type": ["object", "null"],
          "additionalProperties": { "$ref": "#/definitions/property" }
        },
        "events": {
          "description": "Optional attributes that hold a message. An event's `data` is what it adds to the message's context.",
          "type": ["object", "null"],
          "additionalProperties": { "$ref": "#/definitions/entry" }
        },
        "commands": {
          "description": "What the host can tell the component to do.",
          "type": ["object", "null"],
          "additionalProperties": { "$ref": "#/definitions/entry" }
        },
        "children": {
          "description": "`any`, or the components that it takes. Without this key it takes none.",
          "if": { "type": "array" },
          "then": { "items": { "$ref": "#/definitions/text" } },
          "else": { "const": "any" }
        },
        "emits": {
          "description": "The component also sends messages that no attribute holds.",
          "$ref": "#/definitions/flag"
        },
        "doc": { "$ref": "#/definitions/doc" },
        "name": { "$ref": "#/definitions/name" },
        "since": { "$ref": "#/definitions/since" },
        "deprecated": { "$ref": "#/definitions/deprecated" }
      },
      "additionalProperties": false
    },
    "property": {
      "description": "A type, or a mapping with `type`.",
      "if": { "type": "object" },
      "then": {
        "required": ["type"],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "default": { "$ref": "#/definitions/default" },
          "const": { "$ref": "#/definitions/const" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "positional": {
            "description": "The property has no label in the Swift initialiser.",
            "$ref": "#/definitions/flag"
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "modifier": {
      "description": "A type, or a mapping with `type`.",
      "if": { "type": "object" },
      "then": {
        "required": ["type"],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "default": { "$ref": "#/definitions/default" },
          "const": { "$ref": "#/definitions/const" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "group": { "description": "Where the docs list the modifier.", "enum": ["style", "layout"] },
          "for": {
            "description": "The only components that may carry it.",
            "type": ["array"],
            "items": { "$ref": "#/definitions/text" },
            "minItems": 1
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "bridge": {
      "type": ["object", "null"],
      "properties": {
        "events": {
          "description": "What the page sends to the app.",
          "type": ["object", "null"],
          "additionalProperties": { "$ref": "#/definitions/bridgeEvent" }
        },
        "doc": { "$ref": "#/definitions/doc" },
        "name": { "$ref": "#/definitions/name" },
        "since": { "$ref": "#/definitions/since" },
        "deprecated": { "$ref": "#/definitions/deprecated" }
      },
      "additionalProperties": false
    },
    "bridgeEvent": {
      "description": "Nothing, the name of a struct, or a mapping with the payload under `data`.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "data": { "description": "The payload: a mapping of fields, or a type.", "$ref": "#/definitions/payload" },
          "reply": {
            "description": "The payload of a reply under the same event name. `{}` is a reply with no data.",
            "$ref": "#/definitions/payload"
          },
          "replies": {
            "description": "Replies under other event names.",
            "type": ["object", "null"],
            "additionalProperties": { "$ref": "#/definitions/entry" }
          },
          "after": {
            "description": "The event, or the events, of which one must have been sent before.",
            "type": ["array", "string", "number", "boolean"],
            "items": { "$ref": "#/definitions/text" }
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "channel": {
      "type": ["object", "null"],
      "properties": {
        "handler": {
          "description": "The page posts to `webkit.messageHandlers.NAME`.",
          "$ref": "#/definitions/text",
          "default": "gbgBridge"
        },
        "global": {
          "description": "The app calls `window.NAME.receive`.",
          "$ref": "#/definitions/text",
          "default": "GBGBridge"
        },
        "requests": {
          "description": "What the page asks of the app, by action.",
          "type": ["object", "null"],
          "additionalProperties": { "$ref": "#/definitions/request" }
        },
        "events": {
          "description": "Messages that get no response, by action.",
          "type": ["object", "null"],
          "additionalProperties": { "$ref": "#/definitions/channelEvent" }
        },
        "doc": { "$ref": "#/definitions/doc" },
        "name": { "$ref": "#/definitions/name" },
        "since": { "$ref": "#/definitions/since" },
        "deprecated": { "$ref": "#/definitions/deprecated" }
      },
      "additionalProperties": false
    },
    "request": {
      "description": "Nothing, the name of a struct, or a mapping with the payload under `data`.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "data": { "description": "The payload: a mapping of fields, or a type.", "$ref": "#/definitions/payload" },
          "result": { "description": "The payload of a `success` response.", "$ref": "#/definitions/payload" },
          "errors": {
            "description": "The codes that an `error` response may carry: a list, or a mapping from each to its name or its notes.",
            "type": ["array", "object"],
            "items": { "type": ["string", "number", "boolean", "null"] },
            "additionalProperties": { "$ref": "#/definitions/enumValue" }
          },
          "capability": {
            "description": "The request's key in `capability.query`. The default is its action.",
            "$ref": "#/definitions/text"
          },
          "timeout": {
            "description": "Milliseconds to the first response.",
            "$ref": "#/definitions/count",
            "default": 30000
          },
          "acknowledgement": {
            "description": "The payload of an `acknowledged` response.",
            "$ref": "#/definitions/payload"
          },
          "completion": {
            "description": "The event that brings the result after `acknowledged`.",
            "$ref": "#/definitions/text"
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "channelEvent": {
      "description": "Nothing, the name of a struct, or a mapping with the payload under `data`.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "data": { "description": "The payload: a mapping of fields, or a type.", "$ref": "#/definitions/payload" },
          "from": {
            "description": "The side that sends it. Without this key, either may.",
            "enum": ["web", "native"]
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "entry": {
      "description": "Nothing, a payload's type, or a mapping with the payload under `data`.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "data": { "description": "The payload: a mapping of fields, or a type.", "$ref": "#/definitions/payload" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "payload": {
      "if": { "type": "object" },
      "then": { "additionalProperties": { "$ref": "#/definitions/field" } },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "field": {
      "description": "A type, or a mapping with `type`.",
      "if": { "type": "object" },
      "then": {
        "required": ["type"],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "default": { "$ref": "#/definitions/default" },
          "const": { "$ref": "#/definitions/const" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "optionalType": { "if": { "type": "null" }, "else": { "$ref": "#/definitions/typeExpression" } },
    "typeExpression": {
      "description": "A built-in type, `Name`, `Module.Name`, `list<T>`, `[T]`, `map<T>` or `T?`.",
      "type": ["string", "array"],
      "minLength": 1,
      "minItems": 1,
      "maxItems": 1,
      "items": { "$ref": "#/definitions/typeExpression" },
      "examples": [
        "string",
        "bool",
        "int",
        "double",
        "date",
        "url",
        "uuid",
        "bytes",
        "any",
        "message",
        "node",
        "attributes",
        "list<string>",
        "map<string>"
      ]
    },
    "default": { "description": "The value to take when the field is absent or null." },
    "const": {
      "description": "The one value that the field holds. Writers supply it.",
      "type": ["string", "number", "boolean"]
    },
    "min": { "description": "The least value of an `int` or a `double`.", "$ref": "#/definitions/number" },
    "max": { "description": "The greatest value of an `int` or a `double`.", "$ref": "#/definitions/number" },
    "minLength": {
      "description": "The fewest Unicode scalars of a string, bytes of `bytes`, or items of a list or a map.",
      "$ref": "#/definitions/count"
    },
    "maxLength": {
      "description": "The most Unicode scalars of a string, bytes of `bytes`, or items of a list or a map.",
      "$ref": "#/definitions/count"
    },
    "sensitive": {
      "description": "Recorders redact the value, and the validator never prints it.",
      "$ref": "#/definitions/flag"
    },
    "doc": {
      "description": "Markdown for doc comments and the reference site.",
      "type": ["string", "number", "boolean", "null"]
    },
    "name": {
      "description": "The identifier in generated code, as one word. The key stays the name on the wire.",
      "$ref": "#/definitions/text"
    },
    "since": {
      "description": "The first version of the app that knows this, such as 1.10.",
      "type": ["string", "number"],
      "pattern": "^[0-9]+(\\.[0-9]+)*$"
    },
    "deprecated": { "description": "`true`, or the advice to show.", "$ref": "#/definitions/text" },
    "text": {
      "$comment": "uigen keeps a scalar as text, where other YAML readers make `on` a boolean and `1.10` a number.",
      "type": ["string", "number", "boolean"]
    },
    "identifier": { "type": ["string", "boolean"], "pattern": "^[A-Za-z][A-Za-z0-9_]*$" },
    "flag": {
      "type": ["boolean", "string"],
      "pattern": "^([Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]|[Yy][Ee][Ss]|[Nn][Oo]|[Oo][Nn]|[Oo][Ff][Ff])$"
    },
    "number": { "type": ["number", "string"], "pattern": "^[-+]?[.0-9]+([Ee][-+]?[0-9]+)?$" },
    "count": { "type": ["integer", "string"], "minimum": 0, "pattern": "^[.0-9]+([Ee]\\+?[0-9]+)?$" }
  }
}
"""###
}
