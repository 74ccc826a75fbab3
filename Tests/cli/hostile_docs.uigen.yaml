# Markup in every place where a schema has text of its own.
uigen: 1
module: Hostile
doc: &attack |
  <script>alert(1)</script> <img src=x onerror=alert(1)> --> </svg></pre></title> "onfocus="alert(1).

  [a](javascript:alert(1)) [b]( JaVaScRiPt:alert(1)) [c](javascript&#58;alert(1)) [d](<java	script:alert(1)>)
  [e](data:text/html,x) [f][g] <javascript:alert(1)> ![h](javascript:alert(1)) ![i](https://example.com/i.png)
  [j](https://example.com/"onmouseover="alert(1)) &lt;b&gt; &#60;b&#62; \<b> `<b>` `` `<b>` `` `<b>

  [g]: javascript:alert(1)

  | <b> | `a\|<b>` |
  |---|---|
  | `\\|` <iframe> | *<style>* |

  ````js"><b>
  ```
  </code><b>
  ````
types:
  Post:
    doc: *attack
    deprecated: *attack
    fields:
      "<b>|`x": { type: string, default: "</script><b>\0\u2028`|", doc: *attack, deprecated: "<b>" }
      replies: { type: "list<Post>?", doc: "`a|<b>` <b> \e[31m" }
  Mood:
    enum: { "<img src=x onerror=alert(1)>": { doc: "<b>" }, "](javascript:alert(2))": ~ }
  Shape:
    tag: "<b>"
    cases: { "\"><b>": { data: Post }, "```\n<b>c": ~ }
messages:
  Action:
    cases: { "<b>": ~ }
components:
  "<script>alert(1)</script>":
    doc: *attack
    properties: { "\" onclick=\"alert(1)": Mood }
    events: { "<b>": { data: { "<i>": int } } }
    commands: { "<b>": ~ }
    children: any
modifiers:
  "../<b>x": { type: Shape, since: "2.0" }
bridges:
  "<script>":
    doc: *attack
    events:
      "</text><script>": { data: { "<b>&": int }, reply: { "]]><b>": bool }, replies: { "<b>\x01": ~ } }
      next: { after: "</text><script>" }
channels:
  "<b>":
    requests:
      "</desc><b>":
        capability: "<b>"
        errors: ["<b>"]
        result: { "<b>": int }
        acknowledgement: { "<i>": int }
        completion: "<script>"
    events:
      "<i>": { data: { "<b>": string } }
