/*
 * Scorebook.exe (built with -DWINDOW) and bin\scorebook.exe. Java runs inside this process, and not as java.exe: the
 * manifest then gives it UTF-8 paths whatever the system's language is, and the firewall asks about Scorebook by name.
 */
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Darts notation has asterisks. */
int _dowildcard = 0;

typedef int (*Launch)(int argc, char **argv, int jargc, const char **jargv, int classc, const char **classv,
                      const char *full_version, const char *dot_version, const char *program, const char *launcher,
                      unsigned char java_args, unsigned char wildcards, unsigned char windowed, int unused);

static char home[4 * MAX_PATH];
static char **words;
static int count;

static void add(char *word) {
    words = realloc(words, (count + 2) * sizeof *words);
    words[count++] = word;
    words[count] = NULL;
}

static char *in_home(const char *before, const char *after) {
    char *joined = malloc(strlen(before) + strlen(home) + strlen(after) + 1);
    sprintf(joined, "%s%s%s", before, home, after);
    return joined;
}

/* That of other programs, such as PostgreSQL. Some languages have none. */
static char *code_page(void) {
    static char option[48] = "-Dscorebook.codePage=US-ASCII";
    char number[8];
    if (GetLocaleInfoA(LOCALE_SYSTEM_DEFAULT, LOCALE_IDEFAULTANSICODEPAGE, number, sizeof number) &&
        atoi(number) > 0 && atoi(number) != CP_UTF8) {
        sprintf(option, "-Dscorebook.codePage=windows-%s", number);
    }
    return option;
}

/* Explorer runs a program that is double-clicked inside a zip, without the files beside it. */
static int not_unpacked(void) {
#ifdef WINDOW
    MessageBoxW(NULL,
                PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN
                    ? L"먼저 압축을 풀어야 합니다. 내려받은 zip 파일을 마우스 오른쪽 버튼으로 눌러 압축을 모두 푼 뒤, "
                      L"새로 생긴 폴더 안의 Scorebook을 두 번 누르세요."
                    : L"Scorebook has to be unpacked first. Right-click the zip file, choose Extract All, and then "
                      L"double-click Scorebook inside the new folder.",
                L"Scorebook", MB_ICONINFORMATION);
#else
    fprintf(stderr, "scorebook: its runtime or lib folder is missing; unpack the whole zip again\n");
#endif
    return 1;
}

int main(int argc, char **argv) {
    GetModuleFileNameA(NULL, home, sizeof home);
    *strrchr(home, '\\') = '\0';
#ifdef WINDOW
    const int windowed = 1;
#else
    const int windowed = 0;
    *strrchr(home, '\\') = '\0';
    SetConsoleOutputCP(CP_UTF8);
#endif
    HMODULE jli = LoadLibraryExA(in_home("", "\\runtime\\bin\\jli.dll"), NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    char *jar = in_home("", "\\lib\\scorebook.jar");
    if (!jli || GetFileAttributesA(jar) == INVALID_FILE_ATTRIBUTES) {
        return not_unpacked();
    }

    const int serves = windowed || (argc > 1 && (!strcmp(argv[1], "serve") || !strcmp(argv[1], "restore")));
    add(argv[0]);
    add(in_home("-XX:VMOptionsFile=", serves ? "\\lib\\serve.options" : "\\lib\\command.options"));
    add(in_home("-XX:SharedArchiveFile=", "\\lib\\server.jsa"));
    add(in_home("-Dscorebook.home=", ""));
    add(code_page());
    const char *given = getenv("SCOREBOOK_JAVA_OPTS");
    for (char *option = strtok(strdup(given ? given : ""), " "); option; option = strtok(NULL, " ")) {
        add(option);
    }
    add("-jar");
    add(jar);
    if (windowed) {
        add("serve");
        add("--window");
    }
    for (int index = 1; index < argc; index++) {
        add(argv[index]);
    }
    Launch launch = (Launch)(void (*)(void))GetProcAddress(jli, "JLI_Launch");
    return launch(count, words, 0, NULL, 0, NULL, "", "", "scorebook", "scorebook", 0, 0, windowed, 0);
}
