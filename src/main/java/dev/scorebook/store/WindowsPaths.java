package dev.scorebook.store;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.scorebook.rules.Refusal;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Where PostgreSQL can live under a user's name that is not ASCII. It reads paths in the system's code page, so its data
 * needs one that this can spell. Its programs need an ASCII one, because initdb puts their path into SQL as it stands.
 */
public final class WindowsPaths {
    /** In the user's own folder. It names the ASCII one. */
    private static final String POINTER = "ascii.folder";

    private final DataFolder own;
    private final Path shared;
    private final Charset codePage;

    /**
     * @param own Scorebook's folder in the user's profile
     * @param shared an ASCII folder in which any user may make another
     */
    WindowsPaths(Path own, Path shared, Charset codePage) {
        this.own = new DataFolder(own);
        this.shared = shared;
        this.codePage = codePage;
    }

    public static WindowsPaths ofThisUser() {
        return new WindowsPaths(
                Path.of(System.getenv("LOCALAPPDATA"), "scorebook"), Path.of(System.getenv("ProgramData")), codePage());
    }

    /** The archive's launcher runs Java in UTF-8, and says what other programs run in. */
    public static Charset codePage() {
        return Charset.forName(System.getProperty("scorebook.codePage", System.getProperty("sun.jnu.encoding")));
    }

    /** Games stay where they are when the system's language is changed. */
    Path usualData() {
        return known().map(ascii -> ascii.resolve("data"))
                .filter(Files::isDirectory)
                .orElseGet(() -> spells(own.path()) || Files.exists(own.resolve("postgres"))
                        ? own.path()
                        : ascii().resolve("data"));
    }

    public Path programsFor(DataFolder data) {
        return US_ASCII.newEncoder().canEncode(data.path().toString()) ? data.path() : ascii();
    }

    public void requireSpelled(DataFolder data) {
        if (!spells(data.path())) {
            throw Refusal.Code.UNAVAILABLE.because(
                    "PostgreSQL cannot read the path {0} in the language that Windows is set to. Use a folder with an English name, or choose that language under Region > Administrative > Change system locale",
                    "Windows의 시스템 로캘로는 PostgreSQL이 {0} 경로를 읽을 수 없습니다. 영문 폴더를 쓰거나, 국가 또는 지역 > 관리자 옵션 > 시스템 로캘 변경에서 그 언어를 고르세요",
                    data.path());
        }
    }

    private boolean spells(Path path) {
        return codePage.newEncoder().canEncode(path.toString());
    }

    /** Once a folder has been deleted, another user could make one of its name, with programs of their own. */
    private Optional<Path> known() {
        Optional<Path> named = own.read(POINTER).map(Path::of).filter(Files::isDirectory);
        try {
            if (named.isPresent() && !Files.getOwner(named.get()).equals(Files.getOwner(own.resolve(POINTER)))) {
                throw Refusal.Code.UNAVAILABLE.because(
                        "{0} now belongs to another user. If it has your games, make yourself its owner. Otherwise delete {1}",
                        "{0} 폴더의 소유자가 바뀌었습니다. 내 기록이 든 폴더라면 소유자를 나로 바꾸고, 아니라면 {1} 파일을 지우세요",
                        named.get(),
                        own.resolve(POINTER));
            }
            return named;
        } catch (IOException e) {
            throw Failures.cannotUse(named.orElseThrow(), e);
        }
    }

    private Path ascii() {
        // Two starts at once must agree on one.
        while (true) {
            Optional<DataFolder.Held> turn = own.tryLock(POINTER + ".lock", false);
            if (turn.isPresent()) {
                try {
                    return known().orElseGet(this::createAscii);
                } finally {
                    turn.get().close();
                }
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
        }
    }

    /** It would inherit every user's right to read it and add to it, so it takes the rights of the user's own folder. */
    private Path createAscii() {
        try {
            Path made = Files.createTempDirectory(shared, "Scorebook-");
            AclFileAttributeView rights = Files.getFileAttributeView(own.path(), AclFileAttributeView.class);
            if (rights != null) {
                Files.getFileAttributeView(made, AclFileAttributeView.class).setAcl(rights.getAcl());
            }
            own.write(POINTER, made.toString());
            return made;
        } catch (IOException e) {
            throw Failures.cannotUse(shared, e);
        }
    }
}
