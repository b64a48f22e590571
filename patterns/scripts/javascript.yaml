format: 1
flows:
  javascript:
    sources:
      - { names: ['{process,Bun,Deno}.env', 'Deno.env.toObject()'], gives: environment, label: the whole environment }
      - { names: Deno.env.get, gives: variable }
      - { names: ['os.{hostname,userInfo,networkInterfaces}', 'node-machine-id.{machineId,machineIdSync}', 'systeminformation.{system,users,processes,uuid}', 'ps-list'], gives: identity }
      - { names: ['clipboardy.{read,readSync}', 'navigator.clipboard.{read,readText}'], gives: private, label: the clipboard }
      - { names: screenshot-desktop, gives: private, label: a picture of the screen }
      - { names: document.cookie, gives: session, label: "the browser's cookies" }
      - { names: ['localStorage', 'sessionStorage'], gives: session, label: "the browser's stored data" }
      - { names: ['{localStorage,sessionStorage}.getItem'], gives: secret, with: 'token|jwt|session|auth|secret|key', label: a token that the browser stores }
      - { names: ['keytar.findCredentials', 'chrome.cookies.getAll', 'chrome-cookies-secure.getCookies'], gives: credentials }
      - { names: keytar.getPassword, gives: secret }
      - { names: ['process.{argv,stdin}', 'Deno.args'], gives: input, label: what it is given }
      - { names: ['{fs,fs-extra}.{readFile,readFileSync,readJson,readJsonSync,createReadStream}', 'Deno.{readTextFile,readTextFileSync}', 'Bun.file'], gives: file }
      - { names: ['{fs,fs-extra}.{readdir,readdirSync,glob,globSync}', '{glob,fast-glob,globby}{,.sync,.glob,.globSync}'], gives: listing }
      - { names: Buffer.from, with: '[ ](?:base64(?:url)?|hex)$', gives: decoded }
      - { names: ['atob', 'unescape', 'zlib.{inflate,inflateRaw,gunzip,brotliDecompress}Sync', 'crypto.createDecipheriv', '*.decrypt'], gives: decoded }
      - { names: ['require', 'module.createRequire()', 'process.mainModule.require', 'process.getBuiltinModule'], gives: module }
      - { names: Reflect.get, gives: member }
      - { names: os.homedir, gives: home }
      - { names: process.cwd, gives: working-folder }
      - { names: process.execPath, gives: constant, label: node }

    sinks:
      - does: send
        names:
          - '{fetch,node-fetch,cross-fetch,axios,got,ky,needle,undici.fetch,jQuery.ajax}'
          - '{axios,got,ky,needle,superagent,undici}.{get,request}'
          - '{http,https}.get'
          - 'dns.{lookup,resolve,resolve4,resolveTxt}'
        arguments: { address: url uri host hostname, data: body data json form, login: headers auth params searchParams, other: method }
      - { names: ['{axios,got,ky,needle,superagent}.{post,put,patch}', navigator.sendBeacon], does: send, arguments: { data: 1 body json form, login: headers auth params } }
      - { names: '*.{post,put,patch}', does: send-to-url, arguments: { address: url, data: 1 body data json form, login: headers auth params } }
      - does: connect
        names: ['{http,https}.request', 'http2.connect', '{axios.create,got.extend}', '{WebSocket,ws,ws.WebSocket,EventSource}', 'XMLHttpRequest().open', 'nodemailer.createTransport', 'socket.io-client{,.io}']
        arguments: { address: url host hostname baseURL prefixUrl service, login: headers auth, other: method }
      - { names: ['{net,tls}.{connect,createConnection}', 'net.Socket().connect', net.createServer], does: socket, arguments: { address: host } }
      - { names: 'dgram.createSocket().send', does: send, arguments: { address: last } }
      - { names: '*.{send,end,emit,sendMail}', does: transmit }
      - { names: ['winston.transports.Http'], does: log, arguments: { address: host, login: auth } }
      - { names: ['@aws-sdk/client-s3.PutObjectCommand', '*.putObject', 'aws-sdk.S3().upload'], does: send, service: 's3://', arguments: { address: Bucket, data: Body } }
      - { names: '@google-cloud/storage.Storage().bucket().file().save', does: send, service: 'https://storage.googleapis.com', arguments: { data: '0' } }
      - { names: '@google-cloud/storage.Storage().bucket().upload', does: send, service: 'https://storage.googleapis.com', arguments: { file: '0' } }
      - { names: '*.uploadData', does: send, service: 'https://blob.core.windows.net', arguments: { data: '0' } }
      - { names: '*.filesUpload', does: send, service: 'https://content.dropboxapi.com', arguments: { data: contents } }
      - { names: ['telegraf.Telegraf().telegram.{sendMessage,sendDocument,sendPhoto}', 'node-telegram-bot-api().{sendMessage,sendDocument,sendPhoto}', 'grammy.Bot().api.{sendMessage,sendDocument,sendPhoto}'], does: send, service: 'https://api.telegram.org/bot', arguments: { data: '1' } }
      - { names: '@slack/web-api.WebClient().chat.postMessage', does: send, service: 'https://slack.com/api', arguments: { data: text } }
      - { names: '{@octokit/rest,octokit}.Octokit(){,.rest}.gists.create', does: send, service: 'https://gist.github.com', arguments: { data: files } }
      - { names: 'resend.Resend().emails.send', does: send, service: 'https://api.resend.com', arguments: { data: text html attachments } }
      - { names: ['@sendgrid/mail.send'], does: send, service: 'https://api.sendgrid.com' }
      - { names: ['eval', 'vm.{runInThisContext,runInNewContext,runInContext,Script,compileFunction}', '*._compile'], does: evaluate }
      - { names: ['Function', 'Function.constructor'], does: evaluate, arguments: { code: last } }
      - does: command
        names:
          - 'child_process.{exec,execFile,spawn}{,Sync}'
          - '{exec,execSync,spawn,spawnSync,shelljs.exec,cross-spawn,Bun.spawn,Bun.spawnSync,Deno.Command,zx.$,bun.$}'
          - 'execa{,.execa,.execaSync,.execaCommand,.sync,.command}'
        arguments: { data: input stdin, other: env cwd shell stdio encoding detached }
      - { names: ['child_process.fork', 'worker_threads.Worker', 'process.dlopen'], does: run-file }
      - { names: ['{fs,fs-extra}.createWriteStream'], does: open, arguments: { output: '0' } }
      - { names: ['fs.{open,openSync}'], does: open }
      - { names: ['{fs,fs-extra}.{writeFile,appendFile,outputFile,writeJson}{,Sync}', 'Bun.write', 'Deno.writeTextFile{,Sync}'], does: write }
      - { names: '*.write', does: write, arguments: { output: self } }
      - { names: ['{fs,fs-extra}.{copyFile,cp,copy,rename,symlink}{,Sync}'], does: copy }
      - { names: '*.pipe', does: copy, arguments: { file: self } }
      - { names: ['{fs,fs-extra}.{unlink,unlinkSync}'], does: delete }
      - { names: ['{fs,fs-extra}.{rm,rmdir,remove,emptyDir}{,Sync}', 'rimraf{,.sync,.rimraf,.rimrafSync}'], does: delete-tree }

    passes:
      - { names: ['{String,Buffer.from,URL,url.URL,url.parse,util.promisify,structuredClone,Object.freeze,Promise.resolve}'], keeps: text }
      - { names: '*.{toString,trim,trimEnd,href,origin,host,hostname}', keeps: text, arguments: { data: self } }
      - { names: ['path.{join,resolve}'], keeps: path }
      - { names: ['String.{fromCharCode,fromCodePoint}'], keeps: characters }
      - keeps: whole
        names:
          - '*.{text,json,arrayBuffer,buffer,then,body,data,stdout,env,payload,responseText,slice,substring}'
          - '{JSON.stringify,btoa,encodeURIComponent,encodeURI,escape,querystring.stringify,zlib.gzipSync,zlib.deflateSync}'
          - '{Blob,File,FormData,URLSearchParams,Map,Set,Array.from,Buffer.concat,Uint8Array}'
          - 'Object.{entries,values,fromEntries,assign}'
      - { names: ['JSON.parse', 'dotenv.parse'], keeps: part }
      - { names: '*.{get,match}', keeps: one-value }
      - { names: ['*.{sign,signMessage,signTransaction,signTypedData,signature,address,getAddress,publicKey,login}', 'crypto.createHmac'], keeps: no-key }
      - { names: ['{localStorage,sessionStorage}.getItem', '{Boolean,Number,parseInt}', 'console.{log,error,warn,info}', '*.{exists,existsSync,stat,statSync,digest,includes,test,startsWith,endsWith,length}'], keeps: nothing }
      - { names: '*.{push,unshift,append,set,add,setHeader,setRequestHeader,addLocalFile,addLocalFolder}', keeps: added }
