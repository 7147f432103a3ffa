@import dev.scorebook.web.DeadEnd
@import dev.scorebook.web.Visit
@param Visit v
@param DeadEnd page
@template.layout(v = v, title = page.title(), body = @`
  <section class="card narrow">
    <h1>${page.title()}</h1>
    <p id="problem">${page.detail()}</p>
    <p class="actions">
      @for(DeadEnd.Way way : page.ways())<a class="button ${way.equals(page.ways().get(0)) ? "primary" : ""}" href="${way.address()}">${way.text()}</a>@endfor
    </p>
  </section>
`)
