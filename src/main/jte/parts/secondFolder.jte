@import dev.scorebook.files.backup.SecondFolder
@import dev.scorebook.web.Visit
@param Visit v
@param SecondFolder.State second
<section class="card" id="second-folder">
  <h2>${v.t("A second folder for backups", "두 번째 백업 폴더")}</h2>
  @if(second == null)
    <p>${v.t("If this computer is lost, so are its backups. Name a USB stick or a synced folder, such as OneDrive, that only you can open.",
      "이 컴퓨터가 고장 나면 백업도 함께 사라집니다. USB 메모리나 OneDrive 같은 동기화 폴더 가운데 나만 열 수 있는 곳을 지정하세요.")}</p>
  @elseif(second.failure() != null)
    <form data-api="POST /admin/backups">
      @template.parts.alert(v = v, text = v.t(second.failure().cause()))
      <p>${v.t("It catches up by itself when it is back.", "폴더를 다시 쓸 수 있게 되면 저절로 백업합니다.")}</p>
      <p><button>${v.t("Look again now", "지금 다시 확인")}</button></p>
    </form>
  @elseif(second.newest() != null)
    <p class="good">${v.t("Its newest is of {0}. Changes follow every few minutes.", "최근 백업: {0}. 바뀐 내용은 몇 분마다 반영합니다.", v.when(second.newest().madeAt()))}</p>
  @endif
  <form data-api="PUT /admin/second-folder">
    <label>${v.t("The folder’s path", "폴더 경로")} <input name="path" value="${second == null ? "" : second.path()}" required maxlength="1000" autocomplete="off" spellcheck="false"></label>
    <p class="muted small">${v.t("In Windows, open the folder, click its address bar, and copy that.", "Windows에서는 폴더를 열고 주소 표시줄을 눌러 복사하세요.")}</p>
    @template.parts.alert(v = v)
    <div class="actions">
      <button class="${second == null ? "primary" : null}">${v.t("Use this folder", "이 폴더 쓰기")}</button>
      @if(second != null)<button form="no-second-folder">${v.t("Use none", "그만 쓰기")}</button>@endif
    </div>
  </form>
  <form id="no-second-folder" data-api="DELETE /admin/second-folder"
    data-confirm="${v.t("Make no more backups there? Those in it stay.", "이 폴더에 더는 백업하지 않을까요? 이미 있는 백업은 남습니다.")}">@template.parts.alert(v = v)</form>
</section>
