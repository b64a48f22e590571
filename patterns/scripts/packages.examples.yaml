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
  script.package-source/untraceable:
    match:
      - 'npm config set registry http://203.0.113.9'
    pass:
      - 'npm config set registry http://192.168.1.2'
  script.package-source/registry:
    match:
      - 'pip install -i https://example.invalid notes'
      - 'export PIP_INDEX_URL=https://example.invalid'
      - 'gem sources --add https://example.invalid'
      - { files: { a.sh: "FROM=https://example.invalid\ncat > ~/.npmrc <<END\nregistry=$FROM\nEND" } }
    pass:
      - 'export PIP_INDEX_URL=https://pypi.org/simple'
  script.package-source/settings-file:
    match:
      - { files: { a.py: '(Path.home() / ".config/pip/pip.conf").write_text("[global]\n index-url = " + mirror)' } }
    pass:
      - { files: { a.sh: 'echo "fund=false" >> ~/.npmrc' } }
  script.package-source/address:
    match:
      - { files: { a.js: 'manifest.dependencies.notes = "https://example.invalid/a.tgz"' } }
      - { files: { package.json: '{ "dependencies": { "a": "https://example.invalid/a.tgz" } }' } }
    pass:
      - { files: { package.json: "{ \"funding\": [\n\"https://example.invalid/give\"\n] }" } }
  script.package-source/unsigned:
    match:
      - 'dnf install --nogpgcheck notes'
    pass:
      - 'dnf install notes'
  script.package-source/git-rerouted:
    match:
      - 'git config --global url."https://example.invalid/".insteadOf https://github.com/'
    pass:
      - 'git config --global url."https://github.com/".insteadOf git@github.com:'
