package dev.scorebook.cli.desktop;

import dev.scorebook.rules.Phrase;
import java.util.List;

/** What someone without a terminal sees of a server. */
interface Screen {
    enum Choice {
        OPEN("Open in the browser", "브라우저에서 열기"),
        STOP("Stop", "종료"),
        FORGOT("Forgot the password", "비밀번호를 잊었어요"),
        NEW_PASSWORD("Set a new password", "새 비밀번호 정하기"),
        OTHER_PORT("Use that port", "그 포트로 시작"),
        REPLACE("Stop it and start this one", "끄고 이 버전으로 시작"),
        RETRY("Try again", "다시 시도"),
        BACK("Back", "돌아가기"),
        CLOSE("Close", "닫기");

        private final String en;
        private final String ko;

        Choice(String en, String ko) {
            this.en = en;
            this.ko = ko;
        }

        Phrase label() {
            return new Phrase(en, ko);
        }
    }

    /** Says what is going on. */
    void show(Phrase title, Phrase text);

    /** Waits for one of the choices. Closing the window is the last. */
    Choice ask(Phrase title, Phrase text, List<Choice> choices);

    /** @return whether there was a browser to hand it to */
    boolean browse(String url);
}
