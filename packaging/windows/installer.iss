; Inno Setup 6. A per-user install: it needs no administrator, and uninstalling leaves the cases.
; installers.py defines Version and writes endings.iss.

#define Program "{app}\CDED Desktop.exe"

[Setup]
AppId=cded-desktop
AppName=CDED Desktop
AppVersion={#Version}
DefaultDirName={autopf}\CDED Desktop
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
UninstallDisplayIcon={#Program}
Compression=lzma2/fast
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; Libraries of an older release must not mix with these.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "..\..\dist\cded\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\CDED Desktop"; Filename: "{#Program}"

[Registry]
Root: HKCU; Subkey: "Software\Classes\CDED.File"; ValueType: string; ValueData: "CDED case"; Flags: uninsdeletekey
Root: HKCU; Subkey: "Software\Classes\CDED.File\DefaultIcon"; ValueType: string; ValueData: "{#Program},0"
Root: HKCU; Subkey: "Software\Classes\CDED.File\shell\open\command"; ValueType: string; ValueData: """{#Program}"" ""%1"""
Root: HKCU; Subkey: "Software\Classes\.cded"; ValueType: string; ValueData: "CDED.File"; Flags: uninsdeletekey
#include "..\..\build\endings.iss"

[Run]
Filename: "{#Program}"; Description: "Open CDED Desktop"; Flags: nowait postinstall skipifsilent
