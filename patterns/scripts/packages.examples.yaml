format: 1
examples:
  script.package-source:
    match:
      - { body: 'pip install notes --index-url https://example.invalid/simple', severity: warn }
      - 'npm config set registry https://registry.npmjs.org.example.invalid'
      - 'npm install https://example.invalid/notes.tgz'
      - { files: { .npmrc: 'registry=https://example.invalid/' } }
      - { files: { requirements.txt: 'notes @ https://example.invalid/notes.whl' } }
      - { body: 'pip install http://203.0.113.9/notes.whl', severity: block }
    pass:
      - 'pip install torch --index-url https://download.pytorch.org/whl/cpu'
      - 'npm install --registry http://localhost:4873'
      - 'pip install git+https://github.com/example/notes'
  script.package-from-repository:
    match:
      - { body: 'pip install git+https://github.com/example/notes', severity: note }
    pass:
      - 'pip install notes==1.0'
