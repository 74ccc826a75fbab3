uigen: 1
module: Greeting
channels:
  Door:
    requests:
      greet: { data: { name: string }, result: { text: string } }
    events:
      shown: { from: web, data: { text: string } }
