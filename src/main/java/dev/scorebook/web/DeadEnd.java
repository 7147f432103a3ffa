package dev.scorebook.web;

import dev.scorebook.api.Problem;
import dev.scorebook.rules.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a page says in place of what was asked for, and where to go from there.
 *
 * @param ways the likeliest first
 */
public record DeadEnd(String title, String detail, List<Way> ways) {
    public record Way(String address, String text) {}

    /** What a sentence leaves on the end of a link in a chat: punctuation, or a Korean particle. */
    private static final Pattern TAIL =
            Pattern.compile("(?i)(?<=[a-z0-9])(?<!%..)(?:[.,:!?)'*~/]|%(?:2[0279]|3E|5D|[89A-F][0-9A-F])){1,40}$");

    /** A part of the site, by the first step of its addresses, with what to say when the second names nothing. */
    private record Place(Phrase title, Phrase detail, String list, Phrase way) {}

    private static final Phrase FRONT = Phrase.of("To the front page", "첫 화면으로");
    private static final Phrase CUT_SHORT =
            Phrase.of("The link may have been cut short, or be from another club.", "링크가 잘렸거나, 다른 클럽의 링크일 수 있습니다.");
    private static final Phrase DELETED =
            Phrase.of("It has been deleted, or the link was cut short.", "삭제되었거나, 링크가 잘렸습니다.");

    private static final Map<String, Place> PLACES = Map.of(
            "games", new Place(Phrase.of("This game is not here", "이 게임은 여기에 없습니다"), CUT_SHORT, "/", FRONT),
            "players",
                    new Place(
                            Phrase.of("This player is not here", "이 선수는 여기에 없습니다"),
                            CUT_SHORT,
                            "/players",
                            Phrase.of("All players", "선수 목록")),
            "competitions",
                    new Place(
                            Phrase.of("This competition is not here", "이 대회는 여기에 없습니다"),
                            CUT_SHORT,
                            "/competitions",
                            Phrase.of("All competitions", "대회 목록")),
            "groups",
                    new Place(
                            Phrase.of("This group is no longer here", "이 모임은 이제 없습니다"),
                            DELETED,
                            "/groups",
                            Phrase.of("All groups", "모임 목록")),
            "leaderboards",
                    new Place(
                            Phrase.of("This board is no longer here", "이 순위표는 이제 없습니다"),
                            DELETED,
                            "/leaderboards",
                            Phrase.of("The other boards", "다른 순위표")),
            "texts",
                    new Place(
                            Phrase.of("This text is no longer here", "이 글은 이제 없습니다"),
                            DELETED,
                            "/texts",
                            Phrase.of("Choose another text", "다른 글 고르기")),
            "shares",
                    new Place(
                            Phrase.of("This link is no longer shared", "공유가 중단된 링크입니다"),
                            Phrase.of("Share its page again for a new one.", "그 화면에서 다시 공유하면 새 링크가 생깁니다."),
                            "/shares",
                            Phrase.of("All shared links", "공유 링크 목록")),
            "a",
                    new Place(
                            Phrase.of("This assignment is no longer set", "이 과제는 이제 없습니다"),
                            Phrase.of(
                                    "The teacher has deleted it, or its code is mistyped.",
                                    "선생님이 삭제했거나, 코드를 잘못 입력했습니다."),
                            "/",
                            Phrase.of("See what is set for me", "내 과제 보기")));

    /** The address that was surely meant, where one that failed has an obvious slip. */
    static Optional<String> mended(String address) {
        String trimmed = TAIL.matcher(address).replaceFirst("");
        if (!trimmed.equals(address)) {
            return Optional.of(trimmed);
        }
        Matcher from =
                Pattern.compile("(?<=[?&]from=)\\d{4}-\\d\\d-\\d\\d(?=&|$)").matcher(address);
        Matcher to = Pattern.compile("(?<=[?&]to=)\\d{4}-\\d\\d-\\d\\d(?=&|$)").matcher(address);
        if (!from.find() || !to.find() || from.group().compareTo(to.group()) <= 0) {
            return Optional.empty();
        }
        return Optional.of(new StringBuilder(address)
                .replace(from.start(), from.end(), to.group())
                .replace(to.start(), to.end(), from.group())
                .toString());
    }

    /** @param path of the request, which for a form is not the visit's address */
    static DeadEnd of(Problem problem, Visit visit, String path) {
        String[] steps = (path + "//").split("/", -1);
        String detail = Html.sentence(Labels.detail(problem, visit.language(), List.of()));
        Way front = new Way("/", visit.t(FRONT));
        Way signIn = new Way(visit.signInAddress(), visit.t("Sign in", "로그인"));
        if (problem.status() >= 500) {
            return new DeadEnd(
                    visit.t("The server has a problem", "서버에 문제가 있습니다"),
                    detail,
                    List.of(new Way(visit.address(), visit.t("Try again", "다시 시도")), front));
        }
        if (problem.status() == 401) {
            return new DeadEnd(
                    visit.t("Not allowed", "권한이 없습니다"),
                    visit.t("You are signed out; sign in again.", "로그아웃되었습니다. 다시 로그인하세요."),
                    List.of(signIn));
        }
        if (problem.status() == 403) {
            return new DeadEnd(
                    visit.t("Not allowed", "권한이 없습니다"),
                    detail,
                    List.of(front, new Way(signIn.address(), visit.t("Sign in as someone else", "다른 계정으로 로그인"))));
        }
        if (problem.status() == 404 && steps[1].equals("welcome")) {
            return usedSlip(visit, front);
        }
        Place place = PLACES.get(steps[1]);
        boolean missing = problem.status() == 404 || problem.status() == 405;
        if (missing && place != null && problem.detail().contains(Phrase.quote(steps[2]))) {
            return new DeadEnd(
                    visit.t(place.title()),
                    visit.t(place.detail()),
                    List.of(new Way(place.list(), visit.t(place.way()))));
        }
        List<Way> ways = new ArrayList<>();
        String share = visit.sharedPage() == null ? "" : visit.address().replaceFirst(".*[?&](share=[^&]*).*", "?$1");
        if (visit.address().startsWith(path + "?") && !visit.address().equals(path + share)) {
            ways.add(new Way(path + share, visit.t("Open it without its filters", "조건 없이 열기")));
        } else if (place != null && !steps[3].isEmpty()) {
            ways.add(new Way("/" + steps[1] + "/" + steps[2], visit.t("Go back up", "위 화면으로")));
        }
        ways.add(front);
        boolean nowhere = problem.status() == 405 || problem.detail().contains(Phrase.quote(path));
        return new DeadEnd(
                missing ? visit.t("That is not here", "찾는 내용이 없습니다") : visit.t("That did not work", "처리하지 못했습니다"),
                nowhere ? visit.t(CUT_SHORT) : detail,
                ways);
    }

    static DeadEnd erased(UUID player, Visit visit) {
        return new DeadEnd(
                visit.t("This player has been erased", "삭제된 선수입니다"),
                visit.t(
                        "Their name and sign-ins are gone, so there is nothing to manage. Their games stay.",
                        "이름과 로그인 정보가 지워져 관리할 것이 없습니다. 게임은 남아 있습니다."),
                List.of(
                        new Way("/players", visit.t("All players", "선수 목록")),
                        new Way("/players/" + player, visit.t("Their games", "남은 게임 보기"))));
    }

    /** People scan their slip again to sign in. It does not say which of its causes holds, since a code may be guessed at. */
    private static DeadEnd usedSlip(Visit visit, Way front) {
        Way signIn = new Way("/sign-in", visit.t("Sign in with your password", "비밀번호로 로그인"));
        return new DeadEnd(
                visit.t("This code works only once", "이 코드는 한 번만 쓸 수 있습니다"),
                visit.t(
                        "If you have used it, sign in with your name and the password that you chose. If not, it is mistyped or has run out: ask whoever gave it to you for a new one.",
                        "이미 썼다면 이름과 그때 정한 비밀번호로 로그인하세요. 쓴 적이 없다면 잘못 입력했거나 기한이 지난 것이니, 코드를 준 분께 새로 받으세요."),
                visit.caller() == null
                        ? List.of(signIn)
                        : List.of(
                                new Way(front.address(), visit.t("Go on as {0}", "{0} 님으로 계속하기", visit.name())),
                                signIn));
    }
}
