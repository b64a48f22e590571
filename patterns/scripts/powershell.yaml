format: 1
flows:
  powershell:
    sources:
      - { names: [Get-ChildItem, gci, dir, ls, Get-Item], with: '^env:\\?\*?$', gives: environment, label: the whole environment }
      - { names: Environment.GetEnvironmentVariables, gives: environment, label: the whole environment }
      - { names: Environment.GetEnvironmentVariable, gives: variable }
      - gives: identity
        names:
          - 'Get-{ComputerInfo,Process,Service,LocalUser,NetIPAddress,NetIPConfiguration,NetAdapter,CimInstance,WmiObject,HotFix,ADUser}'
          - '{Environment.UserName,Environment.MachineName,Net.Dns.GetHostName,Security.Principal.WindowsIdentity.GetCurrent}'
      - { names: [Get-Clipboard, Windows.Forms.Clipboard.GetText], gives: private, label: the clipboard }
      - { names: Get-History, gives: private, label: the commands that the user typed }
      - { names: [Get-StoredCredential, Security.Cryptography.ProtectedData.Unprotect, '*.RetrieveAll'], gives: credentials }
      - { names: [Get-Credential, Get-Secret], gives: secret }
      - { names: [$args, $input, Read-Host], gives: input, label: what it is given }
      - { names: [Get-Content, gc, cat, type, Get-Item, 'IO.File.{ReadAllText,ReadAllBytes,ReadAllLines}'], gives: file, arguments: { file: -Path -LiteralPath } }
      - { names: [Get-ChildItem, gci, dir, ls], gives: listing, arguments: { file: -Path -LiteralPath } }
      - { names: Convert.FromBase64String, gives: decoded }
      - { names: $profile, gives: constant, label: ~/PowerShell_profile.ps1 }
      - { names: [Get-Location, $pwd], gives: working-folder }

    sinks:
      - does: send
        names: [Invoke-WebRequest, Invoke-RestMethod, iwr, irm]
        arguments: { address: -Uri, data: -Body -Form, file: -InFile, login: -Headers -Credential -Token, output: -OutFile, other: -Method -ContentType -TimeoutSec }
      - { names: ['*.{DownloadString,DownloadData,UploadString,UploadData,UploadValues,GetStringAsync,PostAsync}', Resolve-DnsName], does: send, arguments: { address: -Name, data: 1 2 } }
      - { names: '*.DownloadFile', does: send, arguments: { output: '1' } }
      - { names: '*.UploadFile', does: send, arguments: { file: last } }
      - { names: Start-BitsTransfer, does: send, arguments: { address: -Source, output: -Destination } }
      - { names: Send-MailMessage, does: send, arguments: { address: -SmtpServer, data: -Body -Subject, file: -Attachments, login: -Credential } }
      - { names: [Net.Sockets.TcpClient], does: socket }
      - { names: [Net.Mail.SmtpClient, Net.WebRequest.Create], does: connect }
      - { names: '*.{Send,Write,WriteLine,Read,ReadLine}', does: transmit }
      - { names: [Invoke-Expression, iex, ScriptBlock.Create, Reflection.Assembly.Load, '*.InvokeScript'], does: evaluate, arguments: { code: -Command } }
      - { names: [Start-Process, start, saps, Invoke-Item, Import-Module], does: run-file }
      - { names: [Set-Content, Add-Content, Out-File, 'IO.File.{WriteAllText,WriteAllBytes,AppendAllText}'], does: write, arguments: { output: -Path -FilePath -LiteralPath, data: -Value -InputObject } }
      - { names: [Copy-Item, Move-Item, Compress-Archive], does: copy, arguments: { file: -Path -LiteralPath, output: -Destination -DestinationPath } }
      - { names: Expand-Archive, does: unpack, arguments: { file: -Path -LiteralPath, output: -DestinationPath } }
      - { names: Remove-Item, does: delete, with: '^\.\.\.', arguments: { file: -Path } }
      - { names: Remove-Item, does: delete-tree, arguments: { file: -Path -LiteralPath } }

    passes:
      - { names: [Resolve-Path, 'IO.Stream{Reader,Writer}', '*.GetString', '*.GetBytes'], keeps: text }
      - { names: '*.{Trim,ToString,FullName}', keeps: text, arguments: { data: self } }
      - { names: [Join-Path, IO.Path.Combine], keeps: path }
      - { names: [ConvertTo-Json, ConvertTo-Csv, Out-String, Convert.ToBase64String, Uri.EscapeDataString, '*.Content'], keeps: whole }
      - { names: [ConvertFrom-Json, Select-Object, Where-Object, ForEach-Object, Format-List, Format-Table], keeps: part }
      - { names: Select-String, keeps: one-value }
      - { names: [Test-Path, Get-FileHash, Write-Host, Out-Null], keeps: nothing }
      - { names: '*.Add', keeps: added }
