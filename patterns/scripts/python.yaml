format: 1
flows:
  python:
    sources:
      - { names: ['os.{environ,environb}', 'os.environ.copy()'], gives: environment, label: the whole environment }
      - { names: ['os.getenv', 'os.environ.{get,pop,setdefault}', 'os.environ.copy().get'], gives: variable }
      - gives: identity
        names:
          - 'socket.{gethostname,getfqdn,if_nameindex}'
          - 'platform.{node,uname}'
          - 'os.{getlogin,uname}'
          - 'psutil.{users,process_iter,net_if_addrs,net_connections,disk_partitions}'
          - '{getpass.getuser,uuid.getnode,pwd.getpwuid,pwd.getpwall,netifaces.ifaddresses,getmac.get_mac_address}'
          - '{importlib.metadata.distributions,pkg_resources.working_set}'
      - { names: ['pyperclip.paste', '*.clipboard_get', 'win32clipboard.GetClipboardData'], gives: private, label: the clipboard }
      - { names: ['PIL.ImageGrab.{grab,grabclipboard}', 'ImageGrab.{grab,grabclipboard}', 'pyautogui.screenshot', 'mss.mss'], gives: private, label: a picture of the screen }
      - { names: ['sounddevice.rec', 'cv2.VideoCapture'], with: '^0$|\.\.\.[ ]', gives: private, label: a recording of the user }
      - gives: credentials
        names:
          - 'browser_cookie3.{load,chrome,chromium,firefox,edge,brave,safari,opera}'
          - '{win32crypt.CryptUnprotectData,win32cred.CredEnumerate,secretstorage.get_default_collection,spwd.getspall,netrc.netrc}'
          - '*.get_frozen_credentials'
          - 'boto3.{Session,session.Session}().get_credentials'
      - { names: ['keyring.{get_password,get_credential}', 'getpass.getpass'], gives: secret }
      - { names: ['sys.{argv,stdin}', 'input', '*.parse_args', 'fileinput.input'], gives: input, label: what it is given }
      - { names: ['dotenv.dotenv_values', 'sqlite3.connect', 'pandas.read_{csv,excel,json}'], gives: file }
      - { names: ['*.{read_text,read_bytes}'], gives: file, arguments: { file: self } }
      - { names: ['os.{walk,listdir,scandir}', 'glob.{glob,iglob}'], gives: listing }
      - { names: ['*.{glob,rglob,iterdir}'], gives: listing, arguments: { file: self } }
      - gives: decoded
        names:
          - 'base64.{b64,urlsafe_b64,standard_b64,b32,b16,b85,a85}decode'
          - '{base64.decodebytes,binascii.a2b_base64,binascii.a2b_hex,binascii.unhexlify,bytes.fromhex,bytearray.fromhex,codecs.decode}'
          - '{zlib,gzip,bz2,lzma}.decompress'
          - '{marshal.loads,operator.xor,*.decrypt}'
      - { names: ['__import__', 'importlib.import_module'], gives: module }
      - { names: getattr, gives: member }
      - { names: ['{pathlib.,}Path.home'], gives: home }
      - { names: ['os.getcwd', '{pathlib.,}Path.cwd'], gives: working-folder }
      - { names: sys.executable, gives: constant, label: python }

    sinks:
      - does: send
        names:
          - '{requests,httpx,niquests,curl_cffi.requests}.{get,request,stream}'
          - '{requests.Session,requests.session,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession,urllib3.PoolManager}().{get,request}'
          - '{urllib3.request,aiohttp.request,webbrowser.open,socket.gethostbyname,socket.getaddrinfo,dns.resolver.resolve,dns.resolver.query}'
        arguments: { address: url, data: data json files content body fields, login: headers auth cert verify params }
      - does: send
        names:
          - '{requests,httpx,niquests,curl_cffi.requests}.{post,put,patch}'
          - '{requests.Session,requests.session,httpx.Client,httpx.AsyncClient,aiohttp.ClientSession}().{post,put,patch}'
        arguments: { address: url, data: 1 data json files content, login: headers auth cert verify params }
      - { names: ['{urllib.request,urllib}.urlretrieve', 'wget.download'], does: send, arguments: { address: url, output: 1 filename out } }
      - { names: '*.request', does: send-to-url, arguments: { address: url, data: 2 data json body, login: 3 headers auth params } }
      - { names: '*.{post,put,patch}', does: send-to-url, arguments: { address: url, data: 1 data json files content body fields, login: headers auth params } }
      - { names: '{urllib.request,urllib2,urllib}.urlopen', does: send, arguments: { address: url, data: 1 data } }
      - { names: '{urllib.request,urllib2}.Request', does: connect, arguments: { address: url, data: 1 data, login: 2 headers } }
      - does: connect
        names:
          - '{http.client,httplib}.{HTTPConnection,HTTPSConnection}'
          - '{httpx.Client,httpx.AsyncClient,aiohttp.ClientSession,xmlrpc.client.ServerProxy,grpc.insecure_channel}'
          - '{smtplib.SMTP,smtplib.SMTP_SSL,ftplib.FTP,ftplib.FTP_TLS,paramiko.SSHClient().connect,paramiko.Transport}'
          - '{smtplib.SMTP,ftplib.FTP}().connect'
          - '{websocket.create_connection,websocket.WebSocketApp,websockets.connect,redis.Redis,redis.from_url,pymongo.MongoClient}'
        arguments: { address: url host hostname base_url, data: data, login: headers auth password passwd pkey key_filename }
      - { names: ['socket.create_connection', 'socket.socket().{connect,connect_ex,accept}', 'asyncio.open_connection', 'telnetlib.Telnet'], does: socket }
      - { names: ['socket.socket().sendto'], does: send, arguments: { address: last, data: '0' } }
      - does: transmit
        names: '*.{send,sendall,recv,getresponse,sendmail,send_message,storbinary,storlines,putfo,publish,insert_one,debug,info,warning,error,critical}'
      - { names: ['logging.handlers.{HTTPHandler,SocketHandler,DatagramHandler,SysLogHandler,SMTPHandler}'], does: log, arguments: { address: 0 host address mailhost, login: credentials } }
      - { names: '*.{put_object,upload_fileobj}', does: send, service: 's3://', arguments: { address: Bucket 1, data: Body Fileobj } }
      - { names: '*.upload_file', does: send, service: 's3://', arguments: { address: Bucket 1, file: Filename 0 } }
      - { names: '*.fput_object', does: send, service: 's3://', arguments: { address: bucket_name 0, file: file_path 2 } }
      - { names: '*.upload_from_filename', does: send, service: 'https://storage.googleapis.com', arguments: { file: filename 0 } }
      - { names: '*.{upload_from_string,upload_from_file}', does: send, service: 'https://storage.googleapis.com' }
      - { names: '*.upload_blob', does: send, service: 'https://blob.core.windows.net', arguments: { data: data } }
      - { names: '*.files_upload', does: send, service: 'https://content.dropboxapi.com' }
      - { names: '*.create_gist', does: send, service: 'https://gist.github.com' }
      - { names: ['{telebot.TeleBot,telegram.Bot}().{send_message,send_document,send_photo}'], does: send, service: 'https://api.telegram.org/bot', arguments: { data: 1 text document photo } }
      - { names: '*.{chat_postMessage,files_upload_v2}', does: send, service: 'https://slack.com/api', arguments: { data: text content, file: file } }
      - { names: ['paho.mqtt.publish.single'], does: send, arguments: { address: hostname, data: 1 payload } }
      - { names: ['yagmail.SMTP().send'], does: send, service: 'smtp://smtp.gmail.com', arguments: { data: contents, file: attachments } }
      - { names: ['eval', 'exec', 'types.FunctionType', 'code.InteractiveInterpreter().runsource'], does: evaluate }
      - does: command
        names:
          - 'os.{system,popen,execl,execlp,execv,execvp,execve}'
          - 'subprocess.{run,call,check_call,check_output,Popen,getoutput,getstatusoutput}'
          - '{pty.spawn,pexpect.run,pexpect.spawn,commands.getoutput,asyncio.create_subprocess_shell,asyncio.create_subprocess_exec}'
        arguments: { code: args, data: input stdin }
      - { names: ['{pickle,cPickle,dill,cloudpickle}.{load,loads}', 'yaml.unsafe_load'], does: deserialise }
      - { names: ['runpy.run_path', 'importlib.util.spec_from_file_location', 'importlib.machinery.SourceFileLoader', 'ctypes.{CDLL,cdll.LoadLibrary}', 'os.startfile', 'execfile'], does: run-file }
      - { names: ['sys.path.{insert,append}'], does: import-path }
      - { names: ['open', '{io,codecs,aiofiles,tarfile,gzip,os}.open', 'zipfile.ZipFile'], does: open, arguments: { file: file name, data: fileobj } }
      - { names: '*.open', does: open, arguments: { file: self } }
      - { names: '*.{write,writelines,writestr,write_text,write_bytes}', does: write, arguments: { output: self } }
      - { names: ['json.dump', 'yaml.{dump,safe_dump}', 'pickle.dump'], does: write, arguments: { output: 1 fp } }
      - { names: ['shutil.{copy,copy2,copyfile,copytree,copyfileobj,move}', 'os.{rename,replace,symlink}'], does: copy }
      - { names: shutil.make_archive, does: copy, arguments: { output: '0', file: 2 root_dir } }
      - { names: '*.extractall', does: unpack, arguments: { file: self, output: path } }
      - { names: shutil.unpack_archive, does: unpack }
      - { names: ['os.{remove,unlink}'], does: delete }
      - { names: '*.unlink', does: delete, arguments: { file: self } }
      - { names: shutil.rmtree, does: delete-tree }

    passes:
      - keeps: text
        names:
          - '{str,bytes,dict,list,sorted,compile,os.fspath,copy.copy,copy.deepcopy,shlex.quote,shlex.split,textwrap.dedent}'
          - 'os.path.{expanduser,expandvars,abspath,realpath,normpath}'
      - { names: '*.{decode,encode,strip,lstrip,rstrip,expanduser,resolve,absolute,as_posix,name,path,hostname,netloc}', keeps: text, arguments: { data: self } }
      - { names: ['os.path.join', '{pathlib.,}{Path,PurePath,PosixPath}', 'urllib.parse.urljoin'], keeps: path }
      - { names: chr, keeps: characters }
      - keeps: whole
        names:
          - '*.{read,readlines,getvalue,hex,json,text,content,stdout,data,body,env,payload,raw,as_string,communicate,copy}'
          - '{json,yaml,pickle,marshal}.dumps'
          - 'base64.{b64,urlsafe_b64,standard_b64,b32,b16,b85}encode'
          - '{zlib,gzip,bz2,lzma}.compress'
          - 'urllib.parse.{quote,quote_plus,urlencode}'
          - '{dataclasses.asdict,textwrap.wrap,itertools.batched,vars,*.model_dump,*.__dict__,*.__getitem__,binascii.hexlify,codecs.encode,repr,tuple,set,zip,map,reversed,bytearray,ord,io.BytesIO,io.StringIO,*.encrypt}'
          - '{email.mime.text.MIMEText,email.mime.application.MIMEApplication}'
      - { names: ['json.{load,loads}', 'yaml.safe_load', '*.join'], keeps: part }
      - { names: '*.{get,pop,group}', keeps: one-value }
      - keeps: no-key
        names:
          - '*.{sign,sign_message,sign_transaction,sign_typed_data,signature,address,pubkey,public_key,verify_key,from_key,from_mnemonic,login}'
          - '{jwt.encode,hmac.new}'
      - { names: ['{len,bool,int,float,isinstance,any,all,print}', '*.{exists,is_file,is_dir,isfile,isdir,getsize,stat,hexdigest,digest,startswith,endswith,returncode,status_code}'], keeps: nothing }
      - { names: '*.{append,extend,update,add,insert,setdefault,attach,set_content,set_payload,add_attachment,add_header,add_field,addHandler}', keeps: added }
