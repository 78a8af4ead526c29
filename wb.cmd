@echo off
rem Runs the workbench with these arguments, and first builds it if it is missing or out of date. wb is its twin.
setlocal DisableDelayedExpansion
set "WB_ROOT=%~dp0."
set "WORKBENCH_SCRIPT=%~0"
rem Java splits a class path at each semicolon.
if not "%WB_ROOT:;=%"=="%WB_ROOT%" goto bad_path
rem Java reads its arguments in the system's code page. The short form of a path fits that code page.
set "WB_SHORT=%~sdp0"
set "WB_OWN=%WB_SHORT%target\wb"
set "WB_JAR=%WB_OWN%\cmd.jar"
set "WB_ARCHIVE=%WB_OWN%\cmd.jsa"
set "WB_JAVA="
for %%j in (java.exe) do set "WB_JAVA=%%~$PATH:j"
if not defined JAVA_HOME goto found
set "WB_JAVA=%JAVA_HOME:"=%\bin\java.exe"
:found
if not defined WB_JAVA goto no_java
if not exist "%WB_JAVA%" goto no_java
rem The JVM's own messages must stay out of standard output.
set "WB_FLAGS=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable -XX:+DisplayVMOutputToStderr"
set "WB_CHECK=true"
if not exist "%WB_JAR%" goto build

:run
set "WB_SHARE=-Xshare:auto"
if exist "%WB_ARCHIVE%" set "WB_SHARE=-XX:SharedArchiveFile=%WB_ARCHIVE%"
rem cmd cannot compare the ages of files, so the workbench does, and answers 75 if it is out of date.
"%WB_JAVA%" %WB_FLAGS% "%WB_SHARE%" "-Dworkbench.home=%WB_SHORT%." -Dworkbench.checkAge=%WB_CHECK% -jar "%WB_JAR%" %*
if not "%ERRORLEVEL%"=="75" exit /b %ERRORLEVEL%

:build
set "WB_MAVEN="
for %%m in (mvn.cmd) do set "WB_MAVEN=%%~$PATH:m"
if not defined WB_MAVEN goto no_maven
echo Building the workbench; this happens again only when it changes. 1>&2
if not exist "%WB_OWN%" mkdir "%WB_OWN%"
pushd "%WB_ROOT%"
call mvn.cmd -B -q package -Pworkbench "-Dworkbench.build=target/wb/maven" "-Dworkbench.jar=target/wb/new.jar" <nul >"%WB_OWN%\log" 2>&1
if errorlevel 1 goto no_build
move /y "%WB_OWN%\new.jar" "%WB_JAR%" >nul 2>&1
if exist "%WB_OWN%\new.jar" goto in_use
if exist "%WB_ARCHIVE%" del /f "%WB_ARCHIVE%"
rem A trial run, to learn which classes to archive. Without an archive the workbench only starts more slowly.
"%WB_JAVA%" %WB_FLAGS% "-XX:ArchiveClassesAtExit=%WB_ARCHIVE%" -jar "%WB_JAR%" --root src/workbench/warm-up judge 1 --source src/workbench/warm-up/src/main/java/Main.txt <nul >nul 2>&1
popd
set "WB_CHECK=false"
goto run

:bad_path
echo error: Java cannot run from this folder, because its path has a semicolon; rename the folder 1>&2
exit /b 2

:no_java
echo error: there is no java in JAVA_HOME or the PATH; install JDK 17 or later, or set JAVA_HOME to one 1>&2
exit /b 2

:no_maven
echo error: there is no mvn on the PATH; install Maven, which builds the workbench 1>&2
exit /b 2

:no_build
popd
type "%WB_OWN%\log" 1>&2
echo error: the workbench could not be built; it needs JDK 17 or later 1>&2
exit /b 2

:in_use
popd
echo error: cannot replace target\wb\cmd.jar; is a workbench still running? 1>&2
exit /b 2
