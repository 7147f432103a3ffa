@echo off
rem Builds target\scorebook.jar when it is missing or stale, then runs Java.
setlocal
set "SCOREBOOK_ROOT=%~dp0"
set "jar=%~dp0target\scorebook.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

"%java%" -version >nul 2>&1
if errorlevel 1 (
  echo scorebook: Java was not found. Install JDK 17 or later, or set JAVA_HOME. 1>&2
  exit /b 1
)

if not exist "%jar%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:SCOREBOOK_ROOT; $built = (Get-Item target\scorebook.jar).LastWriteTime; if (@(Get-Item pom.xml) + @(Get-ChildItem src\main, db -Recurse) | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
where mvn >nul 2>&1
if errorlevel 1 (
  echo scorebook: Maven was not found, and the jar has to be built. Install Maven 3.8 or later. 1>&2
  exit /b 1
)
echo Building Scorebook (the first time takes a minute or two)... 1>&2
pushd "%SCOREBOOK_ROOT%"
call mvn -B -q -Dmaven.test.skip=true -Dspotless.check.skip=true -Dquick package 1>&2 <nul
set "failed=%errorlevel%"
popd
if not "%failed%"=="0" (
  del "%jar%" 2>nul
  echo scorebook: the build failed. 1>&2
  exit /b 1
)

:run
rem Scorebook writes UTF-8.
chcp 65001 >nul <nul
"%java%" -XX:-UsePerfData "@%SCOREBOOK_ROOT%serve.options" -Dfile.encoding=UTF-8 %SCOREBOOK_JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
