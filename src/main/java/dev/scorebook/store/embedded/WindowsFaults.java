package dev.scorebook.store.embedded;

import dev.scorebook.rules.Refusal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Why PostgreSQL's programs fail on Windows, where they do not say so themselves. */
final class WindowsFaults {
    private static final int DLL_NOT_FOUND = 0xC0000135;

    private WindowsFaults() {}

    static Optional<Refusal> missingRuntime(int exitStatus) {
        return exitStatus != DLL_NOT_FOUND
                ? Optional.empty()
                : Optional.of(Refusal.Code.UNAVAILABLE.because(
                        "PostgreSQL needs the Microsoft Visual C++ Redistributable (x64); install it, and start again",
                        "PostgreSQL을 실행하려면 Microsoft Visual C++ 재배포 가능 패키지(x64)가 필요합니다. 설치한 뒤 다시 시작하세요"));
    }

    /** initdb puts its paths, in the system's code page, into SQL that has to be UTF-8. A Korean user's name is in most. */
    static Optional<Refusal> unreadablePath(Path... paths) {
        return Stream.of(paths)
                .filter(path -> !path.toString().matches("\\p{ASCII}*"))
                .findFirst()
                .map(path -> Refusal.Code.UNAVAILABLE.because(
                        "PostgreSQL cannot be set up under {0}, because that path is not all ASCII. Use a folder such as --data C:\\Scorebook, or set SCOREBOOK_DATA to it",
                        "{0} 경로에 영문이 아닌 글자가 있어 PostgreSQL을 준비할 수 없습니다. --data C:\\Scorebook처럼 영문 폴더를 쓰거나 SCOREBOOK_DATA에 지정하세요",
                        path));
    }
}
