@echo off
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Twindeck.exe" "%~dp0..\resources\app.asar\scripts\twindeck.mjs" %*
exit /b %errorlevel%
