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
    "nodes": {
      "description": "Makes the module's nodes flat objects, and not SwiftUIML's lists of pairs.",
      "type": "object",
      "required": ["tag"],
      "properties": {
        "tag": { "description": "The key that holds the component's name.", "$ref": "#/definitions/text" },
        "properties": {
          "description": "The key of an object that holds the attributes. Without it, they stand beside the tag.",
          "$ref": "#/definitions/text"
        }
      },
      "additionalProperties": false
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
      "description": "Requests, responses and events, in an envelope of your own or in GBGBridge's.",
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
        "allOf": [{ "$ref": "#/definitions/oneKind" }],
        "properties": {
          "type": {
            "description": "The type that this is an alias of. Beside `enum`, `int` puts numbers on the wire.",
            "$ref": "#/definitions/typeExpression"
          },
          "fields": { "$ref": "#/definitions/fields" },
          "extends": { "$ref": "#/definitions/extends" },
          "closed": { "$ref": "#/definitions/closed" },
          "enum": { "$ref": "#/definitions/enum" },
          "ignoreCase": { "$ref": "#/definitions/ignoreCase" },
          "oneOf": { "$ref": "#/definitions/oneOf" },
          "cases": { "$ref": "#/definitions/cases" },
          "tag": { "$ref": "#/definitions/tag" },
          "open": { "$ref": "#/definitions/open" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "pattern": { "$ref": "#/definitions/pattern" },
          "as": { "$ref": "#/definitions/as" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "platforms": { "$ref": "#/definitions/platforms" },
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
          "aliases": {
            "description": "Other spellings of an enum's value that readers take.",
            "type": "array",
            "items": { "$ref": "#/definitions/text" }
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "platforms": { "$ref": "#/definitions/platforms" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "type": ["string", "number", "boolean", "null"] }
    },
    "branch": {
      "description": "A type, a mapping with `type` and bounds, or a declaration in place.",
      "if": { "type": "object" },
      "then": {
        "allOf": [{ "$ref": "#/definitions/oneKind" }],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "fields": { "$ref": "#/definitions/fields" },
          "extends": { "$ref": "#/definitions/extends" },
          "closed": { "$ref": "#/definitions/closed" },
          "enum": { "$ref": "#/definitions/enum" },
          "ignoreCase": { "$ref": "#/definitions/ignoreCase" },
          "oneOf": { "$ref": "#/definitions/oneOf" },
          "cases": { "$ref": "#/definitions/cases" },
          "tag": { "$ref": "#/definitions/tag" },
          "open": { "$ref": "#/definitions/open" },
          "optional": { "$ref": "#/definitions/optional" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "pattern": { "$ref": "#/definitions/pattern" },
          "as": { "$ref": "#/definitions/as" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "platforms": { "$ref": "#/definitions/platforms" },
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
        "platforms": { "$ref": "#/definitions/platforms" },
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
          "platforms": { "$ref": "#/definitions/platforms" },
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
          "anyOf": [
            { "const": "any" },
            { "type": "array", "items": { "$ref": "#/definitions/text" } },
            {
              "type": "object",
              "properties": {
                "key": { "description": "Where a flat node has its children.", "$ref": "#/definitions/text" },
                "of": {
                  "description": "`any`, a component, a list of them, or a type such as `node<Text|Image>`.",
                  "type": ["string", "array"],
                  "items": { "$ref": "#/definitions/text" }
                }
              },
              "additionalProperties": false
            }
          ]
        },
        "extends": { "$ref": "#/definitions/extends" },
        "emits": {
          "description": "The component also sends messages that no attribute holds.",
          "$ref": "#/definitions/flag"
        },
        "doc": { "$ref": "#/definitions/doc" },
        "name": { "$ref": "#/definitions/name" },
        "since": { "$ref": "#/definitions/since" },
        "platforms": { "$ref": "#/definitions/platforms" },
        "deprecated": { "$ref": "#/definitions/deprecated" }
      },
      "additionalProperties": false
    },
    "property": {
      "description": "A type, a mapping with `type`, or a declaration in place.",
      "if": { "type": "object" },
      "then": {
        "allOf": [{ "$ref": "#/definitions/oneKind" }],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "fields": { "$ref": "#/definitions/fields" },
          "extends": { "$ref": "#/definitions/extends" },
          "closed": { "$ref": "#/definitions/closed" },
          "enum": { "$ref": "#/definitions/enum" },
          "ignoreCase": { "$ref": "#/definitions/ignoreCase" },
          "oneOf": { "$ref": "#/definitions/oneOf" },
          "cases": { "$ref": "#/definitions/cases" },
          "tag": { "$ref": "#/definitions/tag" },
          "open": { "$ref": "#/definitions/open" },
          "optional": { "$ref": "#/definitions/optional" },
          "default": { "$ref": "#/definitions/default" },
          "const": { "$ref": "#/definitions/const" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "pattern": { "$ref": "#/definitions/pattern" },
          "as": { "$ref": "#/definitions/as" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "positional": {
            "description": "The property has no label in the Swift initialiser.",
            "$ref": "#/definitions/flag"
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "platforms": { "$ref": "#/definitions/platforms" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "modifier": {
      "description": "A type, a mapping with `type`, or a declaration in place.",
      "if": { "type": "object" },
      "then": {
        "allOf": [{ "$ref": "#/definitions/oneKind" }],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "fields": { "$ref": "#/definitions/fields" },
          "extends": { "$ref": "#/definitions/extends" },
          "closed": { "$ref": "#/definitions/closed" },
          "enum": { "$ref": "#/definitions/enum" },
          "ignoreCase": { "$ref": "#/definitions/ignoreCase" },
          "oneOf": { "$ref": "#/definitions/oneOf" },
          "cases": { "$ref": "#/definitions/cases" },
          "tag": { "$ref": "#/definitions/tag" },
          "open": { "$ref": "#/definitions/open" },
          "optional": { "$ref": "#/definitions/optional" },
          "default": { "$ref": "#/definitions/default" },
          "const": { "$ref": "#/definitions/const" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "pattern": { "$ref": "#/definitions/pattern" },
          "as": { "$ref": "#/definitions/as" },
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
          "platforms": { "$ref": "#/definitions/platforms" },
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
        "platforms": { "$ref": "#/definitions/platforms" },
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
          "once": { "description": "The app replies exactly once.", "$ref": "#/definitions/flag" },
          "timeout": { "description": "With `once`: milliseconds to the reply.", "$ref": "#/definitions/count" },
          "after": {
            "description": "The event, or the events, of which one must have been sent before.",
            "type": ["array", "string", "number", "boolean"],
            "items": { "$ref": "#/definitions/text" }
          },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "platforms": { "$ref": "#/definitions/platforms" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "channel": {
      "type": ["object", "null"],
      "properties": {
        "envelope": { "$ref": "#/definitions/envelope" },
        "transport": {
          "description": "How records cross between the page and each app.",
          "type": "object",
          "minProperties": 1,
          "properties": { "ios": { "$ref": "#/definitions/route" }, "android": { "$ref": "#/definitions/route" } },
          "additionalProperties": false
        },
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
          "description": "What one side asks of the other, by action.",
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
        "platforms": { "$ref": "#/definitions/platforms" },
        "deprecated": { "$ref": "#/definitions/deprecated" }
      },
      "additionalProperties": false
    },
    "envelope": {
      "description": "`jsonrpc`, or a template for each kind of record. Without it, a channel speaks GBGBridge's.",
      "if": { "type": "object" },
      "then": {
        "properties": {
          "id": { "description": "What ids our side makes.", "enum": ["string", "int"], "default": "string" },
          "request": { "$ref": "#/definitions/template" },
          "success": { "$ref": "#/definitions/template" },
          "failure": { "$ref": "#/definitions/template" },
          "event": { "$ref": "#/definitions/template" },
          "cancel": { "$ref": "#/definitions/template" },
          "web": { "$ref": "#/definitions/ownTemplates" },
          "native": { "$ref": "#/definitions/ownTemplates" }
        },
        "additionalProperties": false
      },
      "else": { "const": "jsonrpc" }
    },
    "ownTemplates": {
      "description": "The templates that this side writes otherwise.",
      "type": "object",
      "properties": {
        "request": { "$ref": "#/definitions/template" },
        "success": { "$ref": "#/definitions/template" },
        "failure": { "$ref": "#/definitions/template" },
        "event": { "$ref": "#/definitions/template" },
        "cancel": { "$ref": "#/definitions/template" }
      },
      "additionalProperties": false
    },
    "template": {
      "description": "A record, with constants and `$id`, `$action`, `$data`, `$json`, `$code`, `$message` or `$time`. `...: $data` lays the data's fields beside the other keys.",
      "type": "object"
    },
    "route": {
      "type": "object",
      "required": ["post"],
      "properties": {
        "post": {
          "description": "A message handler's name on iOS, and a function's path on Android.",
          "type": ["string", "array"]
        },
        "as": { "description": "What the page posts.", "enum": ["text", "object"], "default": "text" },
        "receive": {
          "description": "The path of the page's function that gets each record, or a DOM event that holds its text.",
          "if": { "type": "object" },
          "then": {
            "required": ["event"],
            "properties": { "event": { "$ref": "#/definitions/text" } },
            "additionalProperties": false
          },
          "else": { "type": ["string", "array"] }
        },
        "replies": {
          "description": "On iOS: a request is answered through the promise of `postMessage`.",
          "$ref": "#/definitions/flag"
        }
      },
      "additionalProperties": false
    },
    "request": {
      "description": "Nothing, a payload's type, or a mapping with the payload under `data`.",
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
          "from": { "description": "The side that asks.", "enum": ["web", "native"], "default": "web" },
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
          "platforms": { "$ref": "#/definitions/platforms" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/optionalType" }
    },
    "channelEvent": {
      "description": "Nothing, a payload's type, or a mapping with the payload under `data`.",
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
          "platforms": { "$ref": "#/definitions/platforms" },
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
          "platforms": { "$ref": "#/definitions/platforms" },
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
      "description": "A type, a mapping with `type`, or a declaration in place.",
      "if": { "type": "object" },
      "then": {
        "allOf": [{ "$ref": "#/definitions/oneKind" }],
        "properties": {
          "type": { "$ref": "#/definitions/typeExpression" },
          "fields": { "$ref": "#/definitions/fields" },
          "extends": { "$ref": "#/definitions/extends" },
          "closed": { "$ref": "#/definitions/closed" },
          "enum": { "$ref": "#/definitions/enum" },
          "ignoreCase": { "$ref": "#/definitions/ignoreCase" },
          "oneOf": { "$ref": "#/definitions/oneOf" },
          "cases": { "$ref": "#/definitions/cases" },
          "tag": { "$ref": "#/definitions/tag" },
          "open": { "$ref": "#/definitions/open" },
          "optional": { "$ref": "#/definitions/optional" },
          "default": { "$ref": "#/definitions/default" },
          "const": { "$ref": "#/definitions/const" },
          "min": { "$ref": "#/definitions/min" },
          "max": { "$ref": "#/definitions/max" },
          "minLength": { "$ref": "#/definitions/minLength" },
          "maxLength": { "$ref": "#/definitions/maxLength" },
          "pattern": { "$ref": "#/definitions/pattern" },
          "as": { "$ref": "#/definitions/as" },
          "sensitive": { "$ref": "#/definitions/sensitive" },
          "doc": { "$ref": "#/definitions/doc" },
          "name": { "$ref": "#/definitions/name" },
          "since": { "$ref": "#/definitions/since" },
          "platforms": { "$ref": "#/definitions/platforms" },
          "deprecated": { "$ref": "#/definitions/deprecated" }
        },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/typeExpression" }
    },
    "optionalType": { "if": { "type": "null" }, "else": { "$ref": "#/definitions/typeExpression" } },
    "typeExpression": {
      "description": "A built-in type, `Name`, `Module.Name`, `list<T>`, `[T]`, `map<T>`, `nullable<T>`, `node<A|B>` or `T?`.",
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
        "map<string>",
        "nullable<string>"
      ]
    },
    "oneKind": {
      "oneOf": [
        { "$ref": "#/definitions/hasFields" },
        { "required": ["enum"] },
        { "required": ["oneOf"] },
        { "required": ["cases"] },
        { "required": ["type"], "not": { "required": ["enum"] } }
      ],
      "dependencies": {
        "closed": { "$ref": "#/definitions/hasFields" },
        "ignoreCase": ["enum"],
        "tag": ["cases"],
        "open": { "anyOf": [{ "required": ["enum"] }, { "required": ["cases"] }] },
        "optional": { "anyOf": [{ "required": ["enum"] }, { "not": { "required": ["type"] } }] }
      }
    },
    "hasFields": { "anyOf": [{ "required": ["fields"] }, { "required": ["extends"] }] },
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
    "extends": {
      "description": "A struct, or a list of them, whose fields come first.",
      "type": ["string", "array"],
      "items": { "type": "string" }
    },
    "closed": { "description": "Readers refuse a key that the struct doesn't list.", "$ref": "#/definitions/flag" },
    "ignoreCase": {
      "description": "Readers take the values in any case of their ASCII letters.",
      "$ref": "#/definitions/flag"
    },
    "optional": {
      "description": "The type that is declared here may be absent or null, as with `?`.",
      "$ref": "#/definitions/flag"
    },
    "pattern": {
      "description": "A regular expression that a string must match, anywhere unless it has `^` and `$`.",
      "$ref": "#/definitions/text"
    },
    "as": {
      "description": "Another form on the wire: a number or a day for a `date`, or for any type a string that holds its JSON.",
      "enum": ["seconds", "milliseconds", "day", "json"]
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
      "description": "The first version of the app that knows this, such as 1.10, or one for each platform.",
      "if": { "type": "object" },
      "then": {
        "properties": { "ios": { "$ref": "#/definitions/version" }, "android": { "$ref": "#/definitions/version" } },
        "additionalProperties": false
      },
      "else": { "$ref": "#/definitions/version" }
    },
    "version": { "type": ["string", "number"], "pattern": "^[0-9]+(\\.[0-9]+)*$" },
    "platforms": {
      "description": "The only platforms that have this.",
      "type": "array",
      "minItems": 1,
      "items": { "enum": ["ios", "android"] }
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
