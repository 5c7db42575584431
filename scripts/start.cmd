@echo off
rem Sets everything up and serves the site, on Windows. Set PYTHON to choose a python.exe.
setlocal
cd /d "%~dp0.."

set launcher=python
where /q py && set launcher=py -3
if defined PYTHON set launcher="%PYTHON%"
call %launcher% -c "pass" >nul 2>&1
if errorlevel 1 goto no_python

call %launcher% scripts\set_up.py
if errorlevel 1 goto failed
.venv\Scripts\python.exe manage.py serve %*
if errorlevel 1 goto failed
exit /b 0

:no_python
echo Puzzlesite needs Python 3.11 or later: https://www.python.org/downloads/
:failed
rem After a double click, the window would close before the message could be read.
pause
exit /b 1
