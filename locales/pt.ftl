# Portuguese. Model-translated, and not checked by a native speaker.
#
# Brazilian usage that a reader in Portugal also follows; the player is "você".
# Terms: disc = peça, column = coluna, row = fileira, square = casa, line = linha, threat = ameaça,
# odd = ímpar, even = par, chain = cadeia, plan = plano, move = jogada, hint = dica,
# draw = empate (Igual above a column), review = revisão, repeat = rever, record = histórico, puzzle = desafio,
# missed = não resolvido, mistake = erro, lesson = lição, study = estudo, draft = rascunho, variation = variante,
# computer = a máquina, coach = treinador, rating = pontuação (Pontos beside the opponent), block = bloquear,
# even match = Seu nível, opening = abertura, opponent = adversário, side = lado, save = salvar, share = enviar,
# delete = excluir, reset = apagar, rule = regra, exception = exceção, safe square = casa segura, cross = xis,
# on top = em cima, under = debaixo, trap = armadilha, best play = as melhores jogadas,
# perfect play = jogo perfeito, game = partida, match = série, fair start = início justo, helper = ajudante,
# strong helper = ajudante forte.

## The page

app-name = Quatro em Linha
page-title = { $screen } · Quatro em Linha
page-description = Jogue Quatro em Linha com outra pessoa ou contra a máquina, do nível para crianças ao jogo perfeito. Funciona sem internet, mostra por que você perdeu e tem lições e um desafio por dia.
failure-no-script = O Quatro em Linha precisa de JavaScript, que está desativado neste navegador. Mesmo assim, você pode ler a ajuda.
failure-no-wasm = O Quatro em Linha precisa de WebAssembly, que está desativado neste navegador.
failure-too-old = Este navegador é antigo demais para o Quatro em Linha. Atualize-o ou experimente outro.
failure-not-loaded = Não foi possível carregar o jogo. Verifique a conexão e recarregue a página.
failure-crashed = Algo deu errado e o jogo parou. Recarregue a página para continuar.
failure-reload = Recarregar

## Tabs: one short word each

tab-play = Jogar
tab-puzzles = Desafios
tab-learn = Aprender
tab-analyse = Analisar
tab-record = Histórico
tab-help = Ajuda

## Players

name = { $who ->
    [you] você
    [computer] a máquina
    [blue] o Azul
   *[yellow] o Amarelo
  }
name-label = { $who ->
    [you] Você
    [computer] Máquina
    [blue] Azul
   *[yellow] Amarelo
  }
name-for = { $who ->
    [you] para você
    [computer] para a máquina
    [blue] para o Azul
   *[yellow] para o Amarelo
  }
name-for-player = para { $player }
square = coluna { $column }, fileira { $row }

## Levels

level-name = { $level ->
    [match] Seu nível
    [beginner] Iniciante
    [easy] Fácil
    [classic] Clássico
    [hard] Difícil
    [expert] Mestre
   *[perfect] Perfeito
  }
level-blurb = { $level ->
    [match] Jogo tão bem quanto você e erro como uma pessoa.
    [beginner] Também estou começando, e as diagonais me confundem!
    [easy] Sem pressa. Só penso na sua próxima jogada.
    [classic] Calculo cinco jogadas, à moda antiga.
    [hard] Calculo oito jogadas, então tome cuidado.
    [expert] Vejo armadilhas de longe, mas dá para me vencer.
   *[perfect] Eu nunca erro. Você pode dizer o mesmo?
  }
level-beaten = { $level }, vencido.

## The status line: it wraps after about 16 letters, and has no full stop

status-press-start = Aperte Começar
status-turn = { $who ->
    [you] Sua vez
    [computer] Pensando
    [blue] Vez do Azul
   *[yellow] Vez do Amarelo
  }
status-to-move = { $who ->
    [you] Você joga
    [computer] A máquina joga
    [blue] O Azul joga
   *[yellow] O Amarelo joga
  }
status-won = { $who ->
    [you] Você venceu
    [computer] Máquina venceu
    [blue] Azul venceu
   *[yellow] Amarelo venceu
  }
status-draw = Empate
status-lost = Você perdeu
status-send = Envie a jogada
status-sent = Vez do seu amigo
status-whose = Escolha um jogador
status-turn-of = Vez de { $player }
status-won-by = { $player } venceu
status-stalled = A máquina parou
status-review = Revisão
status-review-of = { $status } · revisão
status-example = Exemplo · { $status }
status-exercise-turn = Sua vez
status-wrong = Não é essa
status-checking = Verificando
status-right = Boa jogada
status-solved = Resolvido
status-loading = Um momento
status-all-done = Tudo pronto
status-round-over = Pronto por enquanto
status-no-puzzles = Ainda não há desafios
status-setup = Monte uma posição

## Buttons in the row under the board: with an icon, at most about 9 letters

button-undo = Desfazer
button-redo = Refazer
button-hint = Dica
button-review = Revisão
button-share = Enviar
button-more = Mais
button-first = Início
button-back = Voltar
button-forward = Avançar
button-last = Fim
button-close = Fechar
button-clear = Limpar
button-cancel = Cancelar
button-read-lesson = Lição
button-summary = Resumo
button-games = Partidas

## Wide buttons in that row: at most two short words

button-start = Começar
button-new-game = Nova partida
button-try-again = Nova tentativa
button-next-moment = Próximo momento
button-close-example = Fechar exemplo
button-next-puzzle = Próximo desafio
button-more-puzzles = Mais desafios
button-skip = Pular
button-skip-ahead = Avançar
button-next-exercise = Próximo exercício
button-next-lesson = Próxima lição
button-all-lessons = Ver lições
button-done = Pronto
button-do-the-rest = Fazer o resto
button-from-memory = De memória
button-mirror = Agora no espelho
button-go-on = Continuar
button-next-opening = Próxima abertura
button-all-openings = Ver aberturas
button-send = Enviar link
button-send-again = Reenviar
button-rematch = Revanche

## Other buttons

button-back-to-game = Voltar à minha partida
button-restore-game = Recuperar a partida
button-try-level = Enfrentar o { $level }
button-even-match = Jogar no seu nível
button-play-perfect = Jogar contra o Perfeito
button-add-mistakes = Pôr nos meus erros
button-threats = Ameaças
button-why = Por quê?
button-coach = Treinador
button-analyse = Analisar
button-play-on = Continuar jogando
button-step-through = Ver passo a passo
button-fill = Encher o tabuleiro
button-best-line = Ver as melhores jogadas
button-each-reply = Ver cada resposta
button-play-out = Jogar até o fim
button-try-it = Praticar
button-open = Abrir
button-save = Salvar
button-save-as = Salvar como novo
button-rename = Renomear
button-undo-discard = Recuperar o rascunho
button-start-again = Recomeçar
button-set-up = Montar uma posição
button-promote = Tornar principal
button-delete-line = Excluir daqui em diante
button-new-board = Novo tabuleiro
button-show-more = Ver mais
button-export = Exportar
button-export-all = Exportar todos os jogadores
button-new-match = Nova série
button-copy-record = Copiar meu histórico
button-copy-all = Copiar todos os jogadores
button-add-record = Juntar ao meu histórico
button-share-file = Enviar o arquivo
button-bring-record = Trazer meu histórico
button-verdicts-off = Ocultar como termina cada coluna
button-resign = Desistir
button-resign-yes = Sim, desistir
button-keep-playing = Continuar
button-think-again = Pensar melhor
button-drop-anyway = Soltar
button-import = Importar
button-reset = Apagar
button-install = Instalar
button-update = Atualizar
button-retry = Tentar de novo
button-dismiss = Fechar aviso
link-lesson = Lição: { $title }
invite-daily = Desafio do dia

## The board

board-drops = Soltar uma peça
board-drop = Soltar na coluna { $column }
slot = { $content ->
    [blue] Coluna { $column }, fileira { $row }: azul
    [yellow] Coluna { $column }, fileira { $row }: amarela
   *[empty] Coluna { $column }, fileira { $row }: vazia
  }
label-short = { $result ->
    [wins] Vence { $moves }
    [loses] Perde { $moves }
   *[draws] Igual
  }
label-spoken = { $result ->
    [wins] vitória { $whose }
    [loses] derrota { $whose }
   *[draws] empate { $whose }
  }
label-spoken-exactly = { $result ->
    [wins] vitória em { $moves } { $whose }
   *[loses] derrota em { $moves } { $whose }
  }
label-spoken-moves = { $moves ->
    [1] 1 jogada
   *[other] { $moves } jogadas
  }
label-legend = As etiquetas dizem como cada coluna termina { $whose } com as melhores jogadas, e em quantas (“Igual” é empate).
habit-short = { $percent }%
habit-spoken = { $kind ->
    [trap] { $verdict }, escolhida { $percent } em cada 100 vezes, arma a melhor armadilha
   *[plain] { $verdict }, escolhida { $percent } em cada 100 vezes
  }
habit-legend = As porcentagens dizem com que frequência as pessoas escolhem cada coluna, segundo um modelo.
habit-trap = ⚑ A coluna { $column } arma a melhor armadilha: { $percent } em cada 100 respostas dão errado.
rows-legend = { $colour ->
    [blue] O Azul começou, por isso as fileiras ímpares favorecem o Azul e as pares, o Amarelo.
   *[yellow] O Amarelo começou, por isso as fileiras ímpares favorecem o Amarelo e as pares, o Azul.
  }
crosses-legend = Um xis marca uma casa bem debaixo de uma ameaça. Essa casa não é segura.
drawn-line = { $kind ->
    [four] A linha vencedora vai da { $from } até a { $to }.
    [ring] Marcadas: as quatro casas da { $from } até a { $to }.
    [blue] Há uma linha azul traçada da { $from } até a { $to }.
   *[yellow] Há uma linha amarela traçada da { $from } até a { $to }.
  }
drawn-squares = { $kind ->
    [cross] Com um xis, onde não é seguro jogar: { $squares }.
    [star] Uma seta aponta para a { $squares }.
    [blue] Ameaças do Azul: { $squares }.
    [yellow] Ameaças do Amarelo: { $squares }.
   *[ring] Marcado: { $squares }.
  }
list-squares = { $first }; { $next }
drawn-ghost = Número { $number }, { $colour }: { $square }.
moves-title = Jogadas
moves-none = Toque em uma coluna para soltar uma peça. Vence quem fizer primeiro quatro em linha: na horizontal, na vertical ou na diagonal.
move-name = Jogada { $number }, { $player }, coluna { $column }
move-variation = variante
move-count = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
  }

## Spoken by a screen reader

announce-drop = { $player }: coluna { $column }, fileira { $row }.
announce-status = { $status }.
announce-column-full = A coluna { $column } está cheia.
announce-refused = Nenhuma peça foi solta.
announce-held = Coluna { $column }. Aperte de novo para soltar a peça.
announce-new-game = Nova partida.
announce-undone = Jogada desfeita.
announce-redone = Jogada refeita.
announce-resumed = De volta à sua partida.
announce-opened = A posição foi aberta.
announce-promoted = Agora esta é a variante principal.
announce-deleted = Jogadas excluídas. Use Desfazer para recuperá-las.
announce-player = Agora quem joga é { $player }.
announce-first-rating = A sua pontuação inicial é { $rating }. O seu adversário tem a mesma.
announce-asking = Vá com Tab até o botão de uma coluna e aperte B para ouvir o tabuleiro, M para as últimas jogadas, R para uma fileira, L para as linhas onde a peça cairia e C para o treinador. No modo de navegação ou por toque, use o botão “Descrever o tabuleiro”.
announce-example = Esse tabuleiro é só um exemplo. “Praticar” abre o exercício.
spoken-content = { $content ->
    [blue] azul
    [yellow] amarela
   *[empty] vazia
  }
spoken-own-colour = { $colour ->
    [blue] Você joga com as azuis.
   *[yellow] Você joga com as amarelas.
  }
spoken-empty-board = O tabuleiro está vazio.
spoken-from-bottom = De baixo para cima:
spoken-column = Coluna { $column }: { $discs }.
spoken-landing = { $kind ->
    [cross] { $discs }. Cai na fileira { $row }, sobre um xis.
   *[plain] { $discs }. Cai na fileira { $row }.
  }
spoken-row = { $kind ->
    [both] Fileira { $row }: azul em { $blue }; amarela em { $yellow }.
    [blue] Fileira { $row }: azul em { $blue }.
    [yellow] Fileira { $row }: amarela em { $yellow }.
   *[empty] Fileira { $row }: vazia.
  }
spoken-square = Coluna { $column }, fileira { $row }.
spoken-here = aqui
spoken-line = { $kind ->
    [across] Na horizontal: { $squares }.
    [upright] Para cima: { $squares }.
    [rising] Subindo para a direita: { $squares }.
   *[falling] Descendo para a direita: { $squares }.
  }
spoken-no-lines = Não há peças nas linhas dessa casa.
spoken-move = Jogada { $number }. { $drop }
spoken-no-moves = Ainda não há jogadas.
describe-open = Descrever o tabuleiro
describe-moves = Últimas jogadas
describe-board = Todo o tabuleiro
describe-rows = Fileiras
describe-lines = Linhas onde uma peça cairia

## Play

play-you-are-blue = Você: Azul
play-you-are-yellow = Você: Amarelo
play-wins = Vitórias
play-rating = Pontos
play-level = Nível
play-opponent = Adversário
play-two-players = Dois jogadores
play-two-players-blurb = Um de cada vez, neste aparelho.
picker-title = Escolha o adversário
picker-open = Adversário: { $opponent }
picker-next = Próxima
welcome-question = Você sabe jogar?
welcome-answer = { $kind ->
    [new] Nunca joguei
    [played] Já joguei
   *[good] Jogo bem
  }
welcome-suggestion = { $kind ->
    [new] Comece com uma lição ilustrada
    [played] Aqueça com um desafio
   *[good] Aprenda a vencer o Perfeito
  }
play-paused = Toque em Continuar jogando quando quiser que a máquina jogue.
play-next-level = Esta partida continua contra o { $level }, e a próxima será contra o { $next }.
play-next-opponent = Esta partida continua com o mesmo adversário, então a sua escolha vale para a próxima.
origin-shared = Compartilhada
origin-practice = Treino
result-first-win = A sua primeira vitória contra o { $level } vale uma estrela!
result-beat-perfect = Você venceu o Perfeito sem ajuda nenhuma, e a coroa é sua!
message-perfect = Quatro em Linha: venci um adversário perfeito sem ajuda! 👑
result-beat-perfect-helped = Você venceu o Perfeito com ajuda, então tente sem ela para ganhar a coroa!
result-shared = Uma partida compartilhada não conta para as suas vitórias.
result-practice = Uma partida de treino não conta para as suas vitórias.
resign-question = Quer desistir e perder esta partida?
rating-cost = Com uma dica, Desfazer ou outra ajuda, esta partida não vale pontos.
rating-helped = Você teve ajuda, então esta partida não muda a sua pontuação.
rating-verdicts-on = O jogo está mostrando como termina cada coluna, então esta partida não vai mudar a sua pontuação.
rating-forfeit = Você usou ajuda quando a máquina estava quase vencendo, então esta partida conta como derrota na sua pontuação.
rating-set-aside = A máquina estava quase vencendo aquela partida. Isso conta como derrota na sua pontuação, a menos que você volte e termine a partida sem ajuda.
rating-change-provisional = Sua pontuação nas partidas: { $before } → { $after } (provisória).
rating-first-ending = Para a sua pontuação só conta o primeiro resultado desta partida.
rating-change = Sua pontuação nas partidas: { $before } → { $after }.
rating-same = Sua pontuação nas partidas continua em { $rating }.
today-title = Hoje
today-due-openings = Aberturas para rever
today-streak = Sequência: { $days }
today-next = A seguir: { $task }
today-finish = Por hoje é só
today-done = Por hoje é só ✓
today-due = Para rever: { $count }
today-new-opening = Abertura nova

## Two players at one device

duel-length-label = Duração da série
duel-length = { $wins ->
    [1] Uma partida
   *[other] Até { $wins } vitórias
  }
duel-draws = Empates: { $draws }
duel-under-way = Qualquer mudança aqui começa uma nova série.
duel-guest = Convidado
duel-guest-name = { $colour ->
    [blue] Nome do convidado azul (opcional)
   *[yellow] Nome do convidado amarelo (opcional)
  }
duel-match-won = { $player } venceu a série!
duel-next-start = { $player } começa a próxima partida.
duel-ending-stands = O final que você desfez vale até esta partida terminar de novo.
fair-start = Início justo
fair-start-note = As primeiras peças foram sorteadas e dão as mesmas chances aos dois lados.
helper-label = Um ajudante para um jogador
helper-name = { $kind ->
    [none] Sem ajudante
    [basic] Ajudante
   *[strong] Ajudante forte
  }
helper-does = { $kind ->
    [basic] Ele marca as ameaças e pergunta antes de você deixar passar um quatro em linha ou um bloqueio, ou jogar debaixo de uma ameaça.
   *[strong] Ele marca as ameaças e pergunta antes de você deixar passar um quatro em linha ou um bloqueio, jogar debaixo de uma ameaça ou permitir duas ameaças.
  }
helper-suggestion = { $kind ->
    [basic] Pelas pontuações, fica mais justo com um ajudante para { $player }.
   *[strong] Pelas pontuações, fica mais justo com um ajudante forte para { $player }.
  }
helper-for = Ajudante para { $player }
helper-sole = Dica e Desfazer só para { $player }
helper-in-score = ajudante
helper-sure = Tem certeza? { $reason }
helper-four = Você pode fazer quatro em linha na coluna { $column }.
helper-block = { $player } poderia fazer quatro em linha na coluna { $column }.
helper-under = { $player } poderia fazer quatro em linha em cima da sua peça.
helper-two-threats = { $player } poderia jogar na coluna { $column } e criar duas ameaças de uma vez.

## Games by link

friend-title = Com um amigo
friend-blurb = Envie cada jogada por link.
friend-another = Começar outra partida
friend-unnamed = Amigo
friend-against = Contra { $friend }
friend-tally = { $friend }, por link: vitórias { $wins }, derrotas { $losses }, empates { $draws }
friend-begin = Solte uma peça e envie o link a um amigo, que joga e manda outro de volta.
friend-you-start = Desta vez você começa, então solte uma peça e envie o link.
friend-moved = O seu amigo jogou na coluna { $column }, então solte uma peça e mande um link de volta.
friend-invite = Desta vez o seu amigo começa, então envie o link para ele.
friend-send = Envie o link ao seu amigo.
friend-may-undo = Até lá, Desfazer retira a sua jogada.
friend-send-ending = Envie o link para o seu amigo ver como a partida terminou.
friend-wait = Quando o link do seu amigo chegar, abra-o ou cole-o abaixo.
friend-over = Na revanche, o outro jogador começa.
friend-ended-elsewhere = Esta partida terminou em outro navegador, então as últimas jogadas não estão aqui.
friend-rematch-waits = O seu amigo quer uma revanche: toque em Revanche para jogar.
friend-both-resigned = Os dois desistiram, então é empate.
friend-which-side = Diga com que cor você jogou, e esta partida vai contar no seu placar.
friend-my-side = { $colour ->
    [blue] Sou o Azul
   *[yellow] Sou o Amarelo
  }
friend-whose = Para quem é este link?
friend-disputed = Esta partida tem duas versões. Combine com o seu amigo qual continuar.
friend-other-way = A outra versão ({ $moves })
friend-two-ways = uma de duas versões
friend-state = { $kind ->
    [turn] Sua vez
    [send] Envie a sua jogada
    [wait] Vez do seu amigo
    [over] Terminada
    [win] Você venceu
    [loss] Você perdeu
   *[draw] Empate
  }
friend-link-label = Link para o seu amigo
friend-paste = Cole um link aqui
friend-own-name = O seu nome
friend-own-name-use = Vai no link
friend-their-name = Nome do seu amigo
friend-their-name-use = Só para você
friend-own-link = Esse é o seu próprio link. É para o seu amigo abrir.
friend-address = { $colour ->
    [blue] Aqui você é o Azul. Se um amigo enviou este endereço, toque em “Sou o Amarelo”.
   *[yellow] Aqui você é o Amarelo. Se um amigo enviou este endereço, toque em “Sou o Azul”.
  }
friend-other-answer = Este link não é da partida que você começou com este convite. Pode ser de outra pessoa.
friend-old-link = Esse link é antigo. A partida agora está assim.
friend-played-elsewhere = Este link tem uma jogada sua que não foi feita neste navegador. Confira se está certa.
friend-contradiction = Este link não bate com as jogadas salvas aqui. As duas versões foram mantidas.
friend-not-here = Essa partida não está salva aqui. Abra o último link do seu amigo para continuar.
friend-not-yours = Este jogador não tem essa partida. Troque para o jogador certo ou abra o último link do seu amigo.
friend-no-link = Ele não tem um link de partida com um amigo.
friend-link-damaged = Ele foi cortado ou alterado. Peça ao seu amigo para enviar de novo.
friend-link-newer = Ele vem de uma versão mais nova do jogo. Recarregue a página e abra-o de novo.
message-move = { $colour ->
    [blue] Quatro em Linha: joguei na coluna { $column }. Sua vez, com 🔵
   *[yellow] Quatro em Linha: joguei na coluna { $column }. Sua vez, com 🟡
  }
message-win = Quatro em Linha: fiz quatro! Revanche?
message-draw = Quatro em Linha: deu empate. Revanche?
message-resign = Quatro em Linha: eu desisto, você venceu. Revanche?
message-rematch = Quatro em Linha: revanche! Você começa.
friends-title = Partidas por link
friends-under-way = Em andamento
friends-finished = Terminadas
friends-none = Nenhuma partida em andamento. Comece uma ou cole o link que um amigo enviou.
friends-waiting = Amigos esperando você: { $count }
friends-delete = Excluir esta partida: { $friend }
friends-rename = Dar um nome: { $friend }
friends-deleted = Partida excluída.

## The players of one device. $player is a name.

players-title = Jogadores
player-unnamed = Jogador { $number }
players-switch = { $player }: trocar de jogador
players-who = Quem vai jogar?
players-help = Cada jogador tem as suas vitórias, partidas, desafios, lições e configurações. Um nome pode ter até { $limit } caracteres.
players-name = Nome
players-add = Adicionar jogador
players-full = Este aparelho já tem { $limit } jogadores, que é o máximo.
players-current = Jogando agora
players-new-name = Novo nome
players-picture = Desenho
picture-name = { $kind ->
    [star] Estrela
    [cat] Gato
    [fish] Peixe
    [flower] Flor
    [rocket] Foguete
    [moon] Lua
    [heart] Coração
   *[tree] Árvore
  }
players-delete = Excluir este jogador
players-delete-question = Excluir { $player }, com todas as partidas, o progresso e os estudos? Não é possível desfazer. Para salvar uma cópia, toque antes em Exportar.
players-delete-for-good = Excluir
player-deleted = Jogador excluído: { $player }. Agora quem joga é { $other }.
player-switched-by-link = Esta partida é de { $player }, por isso agora quem joga é { $player }.
players-not-saved = Não deu certo, porque o armazenamento deste navegador está bloqueado ou cheio.
name-empty = Digite um nome primeiro.
name-too-long = Esse nome é longo demais. Ele pode ter até { $limit } caracteres.
name-taken = Já existe um jogador chamado { $player }.

## The coach: hints. A number of moves counts the winner's own moves.

hint-looking = Procurando a melhor jogada…
hint-without-book = A dica completa ainda está a caminho.
hint-completes = A coluna { $column } faz quatro em linha.
hint-must-block = Bloqueie a coluna { $column }, senão o adversário faz quatro em linha ali.
hint-avoid = Evite a coluna { $column }: o adversário faria quatro em linha logo acima.
hint-trap = A coluna { $column } arma a melhor armadilha: { $percent } em cada 100 adversários respondem mal, sobretudo na coluna { $error }, e você ganha uma nova chance.
why-trap = Só um adversário perfeito vence com certeza daqui, então arme uma armadilha.
people-beware = { $result ->
    [draws] Evite a coluna { $column }: cerca de { $percent } em cada 100 pessoas a jogam aqui, e ela só empata.
   *[loses] Evite a coluna { $column }: cerca de { $percent } em cada 100 pessoas a jogam aqui, e ela perde.
  }
defence-trap = { $kind ->
    [quick] Jogue na coluna { $column }: cerca de { $percent } em cada 100 pessoas respondem na { $error }, e então a { $answer } vence em { $moves } jogadas.
    [wins] Jogue na coluna { $column }: cerca de { $percent } em cada 100 pessoas respondem na { $error }, e então a { $answer } vence com as melhores jogadas.
    [goes-on] Jogue na coluna { $column }: cerca de { $percent } em cada 100 pessoas respondem na { $error }, e então a { $answer } é a sua melhor chance.
   *[draws] Jogue na coluna { $column }: cerca de { $percent } em cada 100 pessoas respondem na { $error }, e então a { $answer } garante o empate.
  }
verdict-wins = { $moves ->
    [1] Coluna { $column }: vitória imediata { $whose }.
   *[other] Coluna { $column }: vitória { $whose } em { $moves } jogadas.
  }
verdict-wins-surely = Coluna { $column }: vitória { $whose }.
verdict-with-square = { $result ->
    [wins] Coluna { $column }: vitória { $whose }, mas depois é preciso ocupar a { $square } assim que uma peça puder cair ali.
   *[draws] Coluna { $column }: empate { $whose }, mas depois é preciso ocupar a { $square } assim que uma peça puder cair ali.
  }
verdict-draws = Coluna { $column }: empate garantido { $whose }.
verdict-loses = { $moves ->
    [1] Coluna { $column }: derrota { $whose } na próxima jogada.
   *[other] Coluna { $column }: derrota { $whose } em { $moves } jogadas, se o adversário não errar.
  }
verdict-lasts = A coluna { $column } é a melhor opção que resta { $whose }.
verdict-only-hold = A coluna { $column } é a única jogada que não perde.
verdict-safe-for-now = A coluna { $column } é segura por enquanto.
reason-four = Isso faz quatro em linha.
reason-blocks = Isso bloqueia uma linha de quatro.
reason-two-threats = Isso cria duas ameaças ao mesmo tempo, e só uma pode ser bloqueada.
reason-stacked = Isso cria duas ameaças, uma em cima da outra, e bloquear a de baixo abre a de cima.
reason-leaves-threat = Isso deixa uma ameaça sem bloqueio na coluna { $column }.
reason-under-threat = Isso deixa o adversário fazer quatro em linha logo acima.
why-chain = Isso começa uma cadeia de { $moves } jogadas. Cada uma cria uma ameaça que precisa ser bloqueada, até que bloquear já não basta.
why-plan-after-forcing = Os números mostram as primeiras jogadas dos dois lados.
plan-new-threat = Isso cria uma ameaça na { $square }.
plan-old-threat = Agora é esperar pela ameaça na { $square }.
plan-aim = Tente completar a linha marcada.
plan-odd-row = { CAPITALIZE($name) } começou, e as fileiras ímpares como essa favorecem quem começa.
plan-even-row = { CAPITALIZE($name) } jogou em segundo, e as fileiras pares como essa favorecem quem joga em segundo.
plan-grab = Ocupe a { $square } assim que uma peça puder cair ali.
rule-step = { $kind ->
    [start] Comece no meio, na coluna { $column }.
    [four] Faça quatro na coluna { $column }.
    [block] Bloqueie a coluna { $column }.
    [two-threats] Crie duas ameaças de uma vez com a coluna { $column }.
    [grab] Ocupe agora a casa marcada, na coluna { $column }.
    [on-top] Jogue em cima da última peça, na coluna { $column }.
    [even-row] Ocupe a casa segura da fileira 2, 4 ou 6 mais perto do meio: coluna { $column }.
    [safe-square] Não há casa segura nas fileiras 2, 4 ou 6, então ocupe a casa segura mais perto do meio: coluna { $column }.
   *[under-threat] Nenhuma casa é segura, então jogue debaixo de uma ameaça sua: coluna { $column }.
  }
rule-urgent = A regra: faça quatro; senão, bloqueie; senão, crie duas ameaças de uma vez, de modo que um bloqueio não baste.
rule-grab = Senão, ocupe a { $square }, se uma peça puder cair ali.
rule-same-column = Senão, jogue em cima da última peça, se for seguro. Se não for, ocupe uma casa segura da fileira 2, 4 ou 6, ou então qualquer casa segura, o mais perto possível do meio.
rule-even-rows = Senão, ocupe uma casa segura da fileira 2, 4 ou 6, em cima da última peça se der. Se não houver, ocupe qualquer casa segura.
rule-safe = Uma casa é segura se não há ameaça logo acima, nem mesmo sua. Sem casa segura, jogue debaixo de uma ameaça sua. Debaixo de uma do adversário, jogue só para fazer quatro ou bloquear.
exception-title = Uma exceção à regra.
exception-reason = { $kind ->
    [two-threats] { $tried }, { $name } poderia criar duas ameaças de uma vez, então { $advice }.
    [threat] { $tried }, { $name } poderia criar uma ameaça na { $square }, então { $advice }.
    [spoils] { $tried }, { $name } poderia ocupar a { $square } e estragar a linha marcada, então { $advice }.
   *[takes] { $tried }, { $name } poderia ocupar a { $square }, então { $advice }.
  }
exception-remember = Esta é para decorar: { $advice }.
exception-on-top = Se você jogar em cima
exception-column = Se você jogar na coluna { $column }, como diz a regra
exception-play = jogue na coluna { $column }
exception-look = procure outra jogada
plan-runs-out = Mesmo com a defesa mais longa, { $name } fica sem jogadas seguras.
plan-ends = Contra a defesa mais longa, { $name } faz quatro em linha na { $square }.
why-cases = Contra cada resposta há uma jogada vencedora.
case-if = Depois da coluna { $replies }, jogue { $answer }.
case-otherwise = Caso contrário, jogue { $answer }.
case-always = Seja qual for, jogue { $answer }.
case-column = na coluna { $column }
case-on-top = em cima
list-or = { $first } ou { $last }
list-comma = { $first }, { $rest }
why-line = Os números mostram um caminho possível para fazer quatro em linha na { $square }.
why-only-win = Nenhuma outra coluna vence.
why-only-hold = Todas as outras colunas perdem.
why-stops-two-threats = Com a maioria das colunas, { $name } poderia criar duas ameaças de uma vez.
why-stops-chain = Com a maioria das colunas, { $name } poderia começar uma cadeia vencedora de ameaças.
why-stays-out = Na maioria das colunas, a peça cairia bem debaixo de uma ameaça.
why-danger = { $who ->
    [you] Você tem uma ameaça à espera na { $square }.
   *[other] { CAPITALIZE($name) } tem uma ameaça à espera na { $square }, então não jogue debaixo dela.
  }
why-lost = { $moves ->
    [1] Mas o adversário ainda pode fazer quatro em linha na próxima jogada.
    [2] Mas o adversário ainda pode vencer em 2 jogadas.
   *[other] Um adversário perfeito ainda venceria em { $moves } jogadas, mas um só erro pode virar a partida.
  }

## The coach: the first step of a hint in an exercise

idea-four = Você tem três peças que só precisam de mais uma.
idea-block = Procure uma linha que o adversário possa completar na próxima jogada.
idea-two-threats = Procure uma forma de criar duas ameaças com uma só peça.
idea-stacked = Procure duas ameaças na mesma coluna, uma em cima da outra.
idea-chain = Crie uma ameaça que obrigue a bloquear, e depois outra.
idea-force-then-wait = Primeiro force um bloqueio, para depois vencer só esperando.
idea-wait = Encontre a jogada que permite vencer só esperando.
idea-opening = Procure uma casa por onde possam passar muitas linhas de quatro.
idea-on-top = Nada é urgente, então olhe a casa em cima da última peça.
idea-not-on-top = Não há casa segura em cima da última peça, então pense no que a regra diz depois.
idea-build = Prepare uma ameaça que ainda não possa ser bloqueada.
idea-keep = Espere pela sua ameaça na casa marcada, e não jogue bem debaixo dela enquanto tiver outra jogada segura.
idea-defend = Pense no que o adversário faria a seguir e nas casas que você não deve abrir.

## The coach: threats and examples

threat-at = { CAPITALIZE($name) } tem uma ameaça na { $square }, então fique de olho na casa de baixo.
threat-now = { CAPITALIZE($name) } pode fazer quatro em linha na { $square } se ninguém bloquear.
threat-stay-out = { CAPITALIZE($name) } precisa evitar a coluna { $column }.
threat-none = Ninguém tem ameaças ainda.
example-chain = Siga as peças numeradas, uma de cada vez.
example-fill = Um lado segue o plano, e o outro resiste o máximo que pode.
example-line = Neste exemplo os dois lados fazem as melhores jogadas, mas ele não é o único caminho.
example-case = Imagine que a resposta seja a coluna { $column }.
example-must-block = { CAPITALIZE($name) } precisa bloquear a coluna { $column }.
example-no-safe-move = Agora, onde quer que jogue, { $name } perde logo em seguida.

## The coach: slips. Each follows a sentence that says who played which column.

slip-name = { $kind ->
    [missed-win] A vitória escapou
    [missed-block] Faltou bloquear
    [under-threat] Jogou debaixo de uma ameaça
    [allowed-two-threats] Permitiu duas ameaças
    [allowed-chain] Permitiu uma cadeia
    [gave-up-threat] Desperdiçou uma ameaça
   *[left-no-safe-move] Sem jogadas seguras
  }
slip-missed-four = A vitória escapou: { $name } podia ter feito quatro em linha na coluna { $column }.
slip-missed-win = A vitória escapou: com a coluna { $column }, { $name } podia ter forçado quatro em linha em { $moves } jogadas.
slip-missed-block = Faltou bloquear: agora { $name } pode fazer quatro em linha na coluna { $column }.
slip-under-threat = Essa peça fica bem debaixo de uma ameaça: agora { $name } pode fazer quatro em linha logo acima.
slip-two-threats = Isso permite duas ameaças: { $name } pode criar as duas com a coluna { $column }, e um bloqueio não vai bastar.
slip-chain = Isso permite uma cadeia: agora { $name } pode criar uma ameaça atrás da outra e vencer.
slip-gave-up-threat = { $who ->
    [you] Você joga bem debaixo da sua própria ameaça, então ela pode ser bloqueada e a vitória escapa.
   *[other] { CAPITALIZE($name) } joga bem debaixo da própria ameaça, que agora pode ser bloqueada, e a vitória escapa.
  }
slip-no-safe-move = Depois da resposta, { $name } só poderá jogar debaixo de alguma ameaça.

## Exercises

goal-win = Encontre a jogada que vence.
goal-quick-win = Encontre a vitória rápida.
goal-hold = Encontre uma jogada que não perca.
goal-block = Bloqueie a ameaça.
goal-survive = Encontre a única jogada que não perde.
goal-last = Encontre uma jogada para resistir mais tempo.
goal-too-late = Na jogada { $number } já era tarde, então tente a partir daqui.
goal-mend = Encontre uma jogada melhor do que a sua, que foi na coluna { $column }.
exercise-see-squares = As casas marcadas são as que importam.
exercise-see-columns = Olhe para as colunas de { $first } a { $last }.
wrong-tried = Você tentou a coluna { $column }.
wrong-missed-win = A coluna { $column } deixa passar uma vitória rápida.
wrong-slow = A coluna { $column } também vence, mas há um caminho mais rápido.
wrong-other = Dá para jogar na coluna { $column }, mas toque em “Dica” para ver o que procurar aqui.
consequence = { $kind ->
    [chain] A coluna { $column } deixa o adversário começar uma cadeia de ameaças com a coluna { $reply }.
    [threat] A coluna { $column } deixa o adversário jogar na { $reply } e criar uma ameaça na { $square }.
    [block] A coluna { $column } ameaça cedo demais: o adversário só precisa bloquear na { $square }.
    [wait] A coluna { $column } deixa o adversário jogar na { $reply } e esperar pela ameaça na { $square }.
    [first] A coluna { $column } deixa o adversário ocupar antes a casa decisiva, na { $square }.
    [on-top] A coluna { $column } deixa o adversário jogar em cima, e a casa da { $square } é boa demais para dar de graça.
   *[takes] A coluna { $column } deixa o adversário ocupar a { $square }, então veja quem precisa dessa casa.
  }
consequence-wins = Com as melhores jogadas, isso é vitória { $whose }.
consequence-draws = Com as melhores jogadas, isso só dá empate.
wrong-again = Tente outra coluna.
wrong-better = É melhor, mas há uma jogada que vence.

## Review

review-scoring = Revisando as jogadas: { $scored } de { $total }…
review-judging = Avaliando a jogada…
review-empty-board = Com jogo perfeito desde o tabuleiro vazio, vence quem começa.
review-players = Azul: { $blue } · Amarelo: { $yellow }
review-given-disc = Esta peça faz parte do início justo, então ninguém a escolheu.
review-move = Jogada { $number }: { $name } jogou na coluna { $column }.
review-trying = Este é um teste da coluna { $column } { $whose }.
review-theory = Em teoria, a coluna { $column } era melhor, mas ninguém conseguiria calcular isso durante a partida.
review-would-win = A coluna { $column } teria dado a vitória { $whose }.
review-would-win-in-theory = Com jogo perfeito dali em diante, a coluna { $column } teria dado a vitória { $whose }.
review-would-hold = A coluna { $column } teria garantido o empate.
review-instead = A coluna { $column } teria evitado isso.
review-built = Em vez disso, { $name } teve tempo de construir a linha marcada e venceu na { $square }.
review-keeps-win = { CAPITALIZE($name) } ainda pode forçar a vitória.
review-keeps-draw = Com as melhores jogadas, ainda dá empate.
review-already-lost = { CAPITALIZE($name) } já podia forçar a vitória antes desta jogada.
score-blocks = Ameaças bloqueadas: { $made } de { $total }
score-fours = Chances de fazer quatro aproveitadas: { $made } de { $total }
score-errors = Jogadas que deixaram escapar a vitória ou o empate: { $count }
review-moments = Momentos para aprender
review-added = Adicionados aos seus erros, em “Desafios”: { $count }.
review-side = De quem você quer ver as jogadas
review-line = Melhore a jogada { $number }: aprenda { $opening }
review-moment = Jogada { $number } · { $player }
review-against = Contra o { $level }
mark-error = Jogada decisiva
mark-opening = Perdida na abertura
graph-label = Quem podia vencer, jogada a jogada
graph-ahead = { $who ->
    [you] Você lidera
    [computer] Máquina lidera
    [blue] Azul lidera
   *[yellow] Amarelo lidera
  }
standing-move = Jogada { $number } de { $total }.
standing-draw = Com as melhores jogadas, dá empate.
standing-wins = { CAPITALIZE($name) } pode forçar a vitória.
story-threat = Na jogada { $number }, { $name } criou uma ameaça na { $square }.
story-unblocked = { CAPITALIZE($name) } não bloqueou uma ameaça na jogada { $number }.
story-missed-four = { CAPITALIZE($name) } podia ter feito quatro em linha na jogada { $number }.
story-two-threats = Depois da jogada { $number }, { $name } tinha duas ameaças ao mesmo tempo.
story-stacked = Depois da jogada { $number }, { $name } tinha duas ameaças, uma em cima da outra.
story-chain = A partir da jogada { $number }, { $name } criou uma ameaça com cada peça.
story-ran-out = Na jogada { $number }, { $name } ficou sem jogadas seguras.
story-under-threat = Na jogada { $number }, { $name } pôs uma peça bem debaixo de uma ameaça.
story-last-chance = { CAPITALIZE($name) } teve a última chance na jogada { $number }.
story-theory = { CAPITALIZE($name) } teve a última chance ainda na abertura: a coluna { $column } na jogada { $number }.
story-never-slipped = { CAPITALIZE($name) } podia forçar a vitória desde a primeira jogada, e nunca a deixou escapar.
story-moment = Veja primeiro a jogada { $number }.
story-draw = O tabuleiro ficou cheio sem ninguém fazer quatro em linha.
story-last-win = Quem teve a última chance de forçar a vitória foi { $name }, na jogada { $number }.
story-unfinished = { $moves ->
    [0] Esta partida ainda não tem jogadas.
    [one] Esta partida tem { $moves } jogada e ainda não terminou.
   *[other] Esta partida tem { $moves } jogadas e ainda não terminou.
  }
story-resigned = { CAPITALIZE($name) } desistiu.

## Puzzles

puzzles-rated = Pontuados
puzzles-daily = Do dia
puzzles-mistakes = Erros
puzzles-daily-title = Desafio do dia
puzzles-mistakes-title = Seus erros
puzzles-missed-title = Desafios não resolvidos
puzzles-yours = Seus desafios
puzzles-theme = Tema dos desafios
puzzles-any-theme = Todos
puzzles-difficulty = Dificuldade
difficulty-name = { $kind ->
    [easier] Mais fácil
    [harder] Mais difícil
   *[normal] Normal
  }
puzzles-hide-rating = Ocultar a minha pontuação
puzzles-rating = Pontuação nos desafios: { $rating }
puzzles-tally = Resolvidos na primeira tentativa: { $solved } de { $tried }
puzzles-none = Você já tentou todos os desafios deste tema, então escolha outro abaixo.
puzzles-missed-none = Não há mais desafios não resolvidos para rever.
puzzles-left-open = Ainda por resolver, quando você quiser: { $count }.
puzzles-not-a-puzzle = Estas jogadas não formam um desafio com uma única solução clara, por isso foram abertas em Analisar.
puzzle-last-move = O Amarelo jogou na coluna { $column }.
puzzle-cost = Pedir ajuda ou errar custa pontos.
puzzle-seen = Você já viu este desafio em outro lugar, então ele não vale pontos.
puzzle-theme-was = Tema: { $theme }.
puzzle-rating-change = Sua pontuação: { $before } → { $after }.
theme-name = { $theme ->
    [finish] Finalização
    [block] Bloqueio
    [two-threats] Duas ameaças
    [stacked-threats] Ameaças empilhadas
    [chain] Cadeia de ameaças
    [stay-out] Não jogue debaixo
    [only-defence] A única defesa
    [odd-threat] Ameaça ímpar
   *[even-threat] Ameaça par
  }
daily-share = Desafio do Quatro em Linha, { $date }
daily-streak = { $days ->
    [0] Sequência: { $days } dias.
    [one] Sequência: { $days } dia.
   *[other] Sequência: { $days } dias.
  }
daily-streaks = Sequência de dias: { $current } (recorde: { $best })
daily-no-streak = Um desafio só conta para a sua sequência se for resolvido no próprio dia.
daily-finish-yesterday = Terminar o de ontem
calendar-title = Outros dias
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-solved = { $date }, resolvido
calendar-solved-late = { $date }, resolvido em outro dia
mistakes-tally = Erros corrigidos: { $mended } de { $found }
mistakes-searching = Procurando nas suas últimas partidas…
mistakes-none = Os seus erros contra a máquina aparecem aqui até você acertar duas vezes seguidas.
mistake-starts-again = Você usou uma dica ou errou uma jogada, então este volta amanhã.
history-title = Histórico de desafios
history-none = Cada desafio que você tenta fica salvo aqui.
history-help = Escolha um para jogar de novo. A sua pontuação não muda.
history-missed-means = Com uma dica ou uma jogada errada, o desafio conta aqui como não resolvido.
history-themes = Seus temas
history-tried = Desafios que você tentou
history-missed = Ver não resolvidos ({ $count })
history-practise = Treinar: { $theme }
history-strongest = O seu melhor tema: { $theme }.
history-weakest = O seu tema mais fraco: { $theme }.
history-solved = Resolvido
history-not-solved = Não resolvido
history-mended = Resolvido depois

## Learn

learn-progress = Lições concluídas: { $done } de { $total }
learn-solved = Resolvidos: { $solved } de { $total }
learn-exercises = Exercícios
learn-page = Passo { $number } de { $total }
learn-exercise = Exercício { $number }
learn-exercise-solved = Exercício { $number }, resolvido
learn-skip-cost = Um exercício pulado fica sem resolver. A lição só termina quando você resolve todos.
learn-next = A seguir
learn-done = Feito
learn-goal = Agora é para valer, sem ajuda
learn-follow-arrow = Siga a seta até a coluna { $column }!
chapter-tactics = Primeiros passos e tática
chapter-middle-game = O meio-jogo
chapter-opening = O caminho para vencer o Perfeito
guide-label = Nível de ajuda
guide-moves = Cada jogada
guide-ideas = Só ideias
guide-none = Sem ajuda

## Openings. An opening is a few moves that are learned by heart; $name and $opening are its `opening-name`.

openings-title = Aberturas
openings-practice-title = Treino de aberturas
family-name = { $family ->
    [tower] Torre
    [neighbour] Vizinha
    [wing] Ala
    [edge] Borda
    [detour] Desvio
    [defence] Defesa
   *[second] Segundo jogador
  }
family-blurb = { $family ->
    [tower] Depois de cinco peças no centro, o Perfeito enche a coluna.
    [neighbour] Depois de cinco peças no centro, o Perfeito joga na coluna 3 ou 5.
    [wing] Depois de cinco peças no centro, o Perfeito joga na coluna 2 ou 6.
    [edge] Depois de cinco peças no centro, o Perfeito joga na coluna 1 ou 7.
    [detour] A sua segunda e terceira jogadas, quando o adversário sai cedo do centro.
    [defence] O adversário começa no meio e, com jogo perfeito, venceria mesmo assim. Estas jogadas dão as melhores chances contra pessoas, segundo um modelo.
   *[second] O adversário começa fora do centro. Depois da coluna 1, 2, 6 ou 7 você pode vencer, e depois da 3 ou da 5 pode garantir o empate.
  }
family-share = { $count } em 7 partidas
family-known = Você já sabe todo o grupo “{ $family }”, que o Perfeito escolhe em { $count } de cada 7 partidas.
opening-name = { $family } { $number }
opening-mirrored = { $opening }, no espelho
openings-part = Parte { $number } de { $total }
openings-share = A regra e as jogadas que você sabe vencem { $percent }% das partidas contra o Perfeito.
openings-repeat = Rever jogadas ({ $count })
openings-learn = Aprender { $opening }
openings-left = Jogadas que ainda falta rever hoje: { $count }
openings-limit = A regra e suas exceções estão provadas contra as respostas do Perfeito. Depois de uma resposta mais fraca, elas podem falhar, mas a “Dica” ainda encontra a vitória.
openings-idea = { $kind ->
    [wait] A ideia: criar uma ameaça na { $square } e esperar até o Amarelo ter de jogar debaixo dela.
   *[force] A ideia: criar uma ameaça na { $square } e vencer ali quando o Amarelo não puder bloquear todas as ameaças.
  }
openings-mirror = Desta vez, esquerda e direita estão trocadas: a coluna 3 é a 5, a 2 é a 6 e a 1 é a 7.
openings-shown = É assim que se joga, e vai contar quando você fizer de memória.
openings-again = Você precisou de ajuda, então jogue de memória mais uma vez.
openings-remembered = Você jogou de memória, então agora já sabe!
openings-count = Exceções que você sabe: { $known } de { $total }.
openings-known = Aprendida
openings-partly-known = Você sabe { $known } de { $total }
openings-none-due = Você sabe todas as aberturas e já reviu o bastante por hoje, então use-as contra o Perfeito!
openings-recall = Faça a sua jogada de memória.
openings-recall-rule = Siga a regra, e fique de olho nas exceções.
opening-other-way = A coluna { $guess } também é possível, mas esta partida segue com a coluna { $column }.
left-line = Com a sua peça marcada, você saiu da abertura { $opening }, que segue com a coluna { $column } na jogada { $number }.
left-rule = Com a sua peça marcada, você saiu da regra, que manda jogar na coluna { $column } na jogada { $number }.

## Analyse

analysis-empty = Solte peças pelos dois lados. Volte e jogue em outra coluna para começar uma variante.
crowd-label = Porcentagens para jogadores com pontuação
crowd-like-me = como a minha
paste-label = Jogadas ou um link
paste-refused = Não é possível abrir esse texto. { $cause }
pasted-title = Partidas coladas
pasted-opened = Partidas na lista abaixo: { $count }.
pasted-game = Linha { $number }: { $result }
pasted-commonest = O que os perdedores mais deixam passar: { $slip }, em { $count } de { $losses } partidas.
pasted-left-out = Estas linhas não têm uma partida terminada: { $lines }.
pasted-too-many = Há mais de { $limit } linhas.
setup-help = Escolha uma cor e toque nas casas em qualquer ordem.
setup-help-more = Toque em uma peça para tirá-la. As teclas de 1 a 7 põem ou tiram a peça do topo de cada coluna.
setup-order-guessed = A ordem das jogadas é um palpite, então a revisão pode não bater com a partida real.
setup-brush = O que um toque coloca
setup-blue = Azul
setup-yellow = Amarelo
setup-erase = Tirar
setup-blue-moves = É a vez do Azul
setup-yellow-moves = É a vez do Amarelo
studies-title = Estudos
study-name = Nome
study-untitled = Estudo sem nome
study-delete = Excluir { $title }
study-saved = Estudo salvo.
study-saved-as-new = Salvo como um novo estudo.
study-name-taken = Já existe um estudo chamado “{ $title }”. Escolha outro nome.
study-name-taken-saved = Salvo como um novo estudo, “{ $title }”. “{ $wanted }” continua como foi salvo pela última vez.
study-copy-name = Cópia de { $title }
study-changed = As suas alterações ainda não foram salvas. Elas ficam como rascunho.
study-rename-how = Digite o novo nome e depois toque em Renomear.
study-renamed = Estudo renomeado.
study-not-saved = O estudo não foi salvo, porque o armazenamento deste navegador está bloqueado ou cheio. Use Enviar para ficar com um link dele.
study-deleted = Estudo excluído. Você pode recuperá-lo em “Excluídos recentemente”.
study-restore = Recuperar “{ $title }”
study-restored = “{ $title }” voltou para os seus estudos.
study-empty = Ainda não há jogadas para salvar.
study-too-large = Um estudo pode ter no máximo { $limit } jogadas.
study-damaged = As variantes estão cortadas ou têm uma jogada impossível.
drafts-title = Rascunhos
drafts-help = O que você não salvou fica aqui. Os últimos { $limit } rascunhos são mantidos.
draft-untitled = Rascunho sem nome
draft-of = Rascunho de “{ $title }”
draft-discard = Excluir este rascunho
deleted-title = Excluídos recentemente
deleted-help = Você pode recuperar os últimos { $limit } estudos que excluiu.
copy-title = Copiar a posição
copy-moves = Como jogadas
copy-squares = Como casas
copy-diagram = Como diagrama
copied = Copiado.
link-copied = Link copiado.
copy-by-hand = Copie isto:
copy-by-hand-label = Texto para copiar

## Why moves or a link cannot be opened. Each is a $cause.

link-refused = Não é possível abrir este link. { $cause }
link-level = “{ $value }” não é um nível.
link-first = “first” deve ser “player” ou “computer”, e não “{ $value }”.
link-players = “players” deve ser 1 ou 2.
link-start = “start” deve ser um número de jogadas do link.
link-no-lesson = Não há nenhuma lição com esse nome.
link-no-opening = Não há nenhuma abertura com esse nome.
link-no-date = Isso não é uma data. Escreva como ano-mês-dia, por exemplo 2027-03-02.
link-no-screen = Não há nenhuma tela com esse nome.
read-no-moves = Ele não tem jogadas.
read-too-long = É longo demais para ser uma partida.
read-not-a-column = Na jogada { $number }, “{ $symbol }” não é uma coluna. As colunas vão de 1 a 7, ou de “a” a “g”.
read-full = Na jogada { $number }, a coluna { $column } está cheia.
read-over = Na jogada { $number }, a partida já terminou.
read-wrong-row = Na jogada { $number }, a peça cai na fileira { $row }, e não na { $written }.
read-mixed = A jogada { $number } não está escrita como as outras, então talvez seja a avaliação de um programa, e não uma jogada. Escreva todas as jogadas da mesma forma.
read-numbering = Na jogada { $number }, a numeração da lista não corresponde às jogadas.
read-diagram = Um diagrama deve ter seis fileiras de sete casas.
read-ambiguous = Esta lista pode estar contando as colunas a partir de 0 ou de 1.
read-from-zero = Contar a partir de 0
read-from-one = Contar a partir de 1
read-two-readings = Isto pode ser lido de duas formas: como { $first } ou como { $second }.
read-first-way = A primeira forma
read-second-way = A segunda forma
read-brackets = Na jogada { $number }, uma variante precisa dos dois parênteses, com jogadas dentro e uma jogada depois.
read-variation = Há um erro em uma variante. { $cause }
read-caption = O que diz sobre quem começou, de quem é a vez ou quem ganhou não combina com o tabuleiro.
grid-floating = A peça da { $square } não tem nada por baixo.
grid-counts = { $first ->
    [0] O primeiro jogador tem { $first } peças e o segundo tem { $second }. O primeiro deve ter o mesmo número, ou uma a mais.
    [one] O primeiro jogador tem { $first } peça e o segundo tem { $second }. O primeiro deve ter o mesmo número, ou uma a mais.
   *[other] O primeiro jogador tem { $first } peças e o segundo tem { $second }. O primeiro deve ter o mesmo número, ou uma a mais.
  }
grid-colour-counts = Joga um de cada vez, por isso a diferença só pode ser de uma peça. O Azul tem { $blue } e o Amarelo tem { $yellow }.
grid-won = A partida já estava ganha antes da última peça.
grid-colour-won = { $colour ->
    [blue] O Azul já tinha vencido antes da última peça, por isso a partida não podia continuar.
   *[yellow] O Amarelo já tinha vencido antes da última peça, por isso a partida não podia continuar.
  }
grid-no-order = Nenhuma ordem de jogadas leva a este tabuleiro.
grid-search-stopped = A busca por uma ordem de jogadas demorou demais e foi interrompida.

## Record

record-results = Contra a máquina
record-wins = { $wins ->
    [0] vitórias
    [one] vitória
   *[other] vitórias
  }
record-stars = Estrelas: { $count } de { $total }
record-first-steps = Comece aqui
record-empty = Jogue uma partida, e a sua pontuação começa a mudar. Cada nível que você vence vale uma estrela.
record-unaided = Sem ajuda
record-draws = Empates
record-losses = Derrotas
record-unaided-means = “Sem ajuda” conta as vitórias sem Desfazer, dicas nem outras ajudas.
record-streaks = Vitórias seguidas: { $current } (recorde: { $best })
record-duels = { $first } { $wins }, { $second } { $losses }, empates { $draws }
record-helped = com ajudante: { $count }
record-people = Amigos e família
record-crown = { $count ->
    [1] Você venceu o Perfeito sem ajuda.
   *[other] Você venceu o Perfeito sem ajuda { $count } vezes.
  }
record-people-help = O placar de cada dupla fica aqui. Partidas entre pessoas não mudam as suas vitórias nem a sua pontuação.
rating-title = Pontuação nas partidas
rating-new = Você começa aqui.
rating-nearly = Você está quase no nível { $level }.
rating-next = Próxima meta: { $level }, com { $rating }.
rating-all-beaten = Você venceu o nível mais forte.
rating-provisional = provisória
rating-provisional-means = O ponto de interrogação quer dizer provisória: a pontuação é só uma estimativa até você jogar mais partidas.
rating-top = Nenhum nível tem pontuação maior.
rating-means = Ela muda com as partidas contra a máquina que você joga sem ajuda. Em “Seu nível”, o adversário tem a mesma pontuação que você.
weakness-name = { $kind ->
    [missed-four] Fazer quatro
    [upright-block] Bloqueios verticais
    [across-block] Bloqueios horizontais
    [diagonal-block] Bloqueios na diagonal
    [under-threat] Não jogar debaixo de ameaças
    [two-threats] Duas ameaças de uma vez
   *[chain] Cadeias de ameaças
  }
weakness-commonest = O que você mais deixa passar:
    { $slip }: { $count } das suas últimas { $losses } derrotas.
weakness-practise = Treinar isso
record-training = Desafios e lições
record-unfinished = Partidas inacabadas
record-discard = Excluir esta partida inacabada
record-second-tries = Segundas tentativas
record-second-tries-help = Estas partidas tinham acabado, mas você desfez jogadas e continuou. Cada uma conta só uma vez.
record-past = Partidas anteriores
record-past-none = Cada partida que você termina fica salva aqui, pronta para a revisão.
filter-any = Todos
filter-result = Resultado
filter-result-name = { $result ->
    [win] Vitória
    [loss] Derrota
   *[draw] Empate
  }
filter-none = Nenhuma partida corresponde a esses filtros.
record-file = Salve ou transfira o seu histórico
record-file-help = O seu histórico fica apenas neste navegador. Para transferi-lo, copie aqui e cole no outro aparelho. Exportar e Importar fazem o mesmo com um arquivo.
record-paste = Cole um histórico
record-copied = Copiado. No outro lugar, abra o Histórico e cole lá. Você também pode mandá-lo para si mesmo em uma mensagem.
record-too-long = Este histórico é longo demais para copiar, então ele vai em um arquivo.
record-erasable = Este navegador apaga o seu histórico depois de uma semana sem visitas. Para mantê-lo, copie-o, escolha Adicionar à Tela de Início no menu Compartilhar do navegador e cole-o no jogo instalado.
record-elsewhere = Você já jogou no navegador ou em outro aparelho? Copie o seu histórico lá e cole aqui.
record-file-whose = Copiar meu histórico, Exportar e Apagar valem só para { $player }.
past-game = { $result ->
    [win] Vitória contra o { $level }
    [loss] Derrota contra o { $level }
   *[draw] Empate com o { $level }
  }
past-match = { $result ->
    [win] Vitória no seu nível ({ $rating })
    [loss] Derrota no seu nível ({ $rating })
   *[draw] Empate no seu nível ({ $rating })
  }
past-duel = { $result ->
    [win] O Azul venceu o Amarelo
    [loss] O Amarelo venceu o Azul
   *[draw] Azul e Amarelo empataram
  }
past-beat = { $winner } venceu { $loser }
past-drew = { $first } e { $second } empataram
past-resigned = Desistência
export-done = Pedimos ao navegador para salvar “{ $file }”. Se você não achar o arquivo, guarde o seu histórico de outro jeito.
export-failed = O navegador não permitiu salvar o arquivo.
export-unreadable = Nenhum arquivo foi criado, porque não foi possível ler o histórico de algum jogador.
import-whose = De quem é este histórico?
import-whose-named = O arquivo tem o histórico de { $player }. A qual jogador ele corresponde?
import-figures = Partidas: { $games }, vitórias: { $wins }.
import-was-deleted = Esse jogador foi excluído deste aparelho.
import-undo = Desfazer a última importação
import-undone = A importação foi desfeita.
import-half-saved = A importação parou no meio, porque o armazenamento deste navegador está bloqueado. Uma parte pode ter sido salva. Importe o mesmo histórico de novo mais tarde.
import-game-rating = Pontuação nas partidas: { $before } → { $after }.
import-puzzle-rating = Pontuação nos desafios: { $before } → { $after }.
import-deleted-games = Partidas inacabadas que foram excluídas no outro aparelho, e por isso aqui também: { $count }.
import-new-player = Um novo jogador
import-leave-out = Não importar
import-cancelled = Nada foi importado.
import-for = { $player }: { $report }
import-done = { $games ->
    [0] Histórico importado.
    [one] Histórico importado, com { $games } partida nova.
   *[other] Histórico importado, com { $games } partidas novas.
  }
import-changed-results = Partidas cujo resultado mudou: { $count }.
import-unlisted-wins = Vitórias novas que vieram sem a partida: { $count }.
import-unfinished = Novas partidas inacabadas: { $count }.
import-continued = Partidas inacabadas que estão mais adiantadas no arquivo: { $count }.
import-friend-games = Partidas por link novas ou mais adiantadas: { $count }.
import-removed-friend-games = Partidas por link excluídas no arquivo, ou com uma jogada desfeita: { $count }.
import-puzzles = Novos resultados de desafios: { $count }.
import-missed-puzzles = Desafios que agora contam como não resolvidos: { $count }.
import-dailies = Novos desafios do dia resolvidos: { $count }.
import-exercises = Novos exercícios resolvidos: { $count }.
import-mistakes = Erros novos para treinar: { $count }.
import-openings = Novas tentativas de jogadas de abertura: { $count }.
import-other = Outros progressos foram adicionados, como tentativas de corrigir erros.
import-studies = Estudos novos: { $count }.
import-changed-studies = Estudos substituídos por uma versão mais recente: { $titles }.
import-removed-studies = Estudos excluídos no arquivo e, por isso, movidos para “Excluídos recentemente”, em Analisar: { $titles }.
import-offers = O arquivo tem estudos que você excluiu aqui. Você pode recuperá-los: { $titles }.
quoted = “{ $title }”
import-may-count-twice = De algumas partidas antigas só se sabem os totais. Se já estavam contadas aqui, agora podem contar duas vezes.
import-nothing-new = Tudo o que há nesse histórico já está aqui.
import-not-saved = Nada foi salvo, porque o armazenamento deste navegador está bloqueado ou cheio. Fique com o arquivo e tente de novo mais tarde.
import-refused = Nada foi importado. { $cause } Nada mudou.
file-unreadable = O navegador não conseguiu lê-lo.
file-too-large = Ele tem mais de { $limit } MB, e nenhum histórico é tão grande.
file-empty = Ele está vazio.
file-foreign = Ele não é um histórico do Quatro em Linha.
file-newer = Ele vem de uma versão mais recente do jogo.
file-cut-short = Ele está danificado: falta o final.
file-damaged = Ele está danificado.
file-contradiction = Ele está danificado: as jogadas da partida { $number } não levam ao resultado dela.
file-study-moves = Ele está danificado: o estudo { $number } está cortado ou tem uma jogada impossível.
file-study-too-large = O estudo { $number } tem mais de { $limit } jogadas.
file-study-name = O nome do estudo { $number } tem mais de { $limit } letras.
file-mistake-moves = Ele está danificado: um dos erros salvos tem jogadas impossíveis.
file-friend-moves = Ele está danificado: uma das partidas por link tem jogadas erradas.
file-long-name = Ele tem um nome com mais de { $limit } caracteres.
file-too-many-players = Ele tem mais de { $limit } jogadores.
file-count = Ele está danificado: conta mais partidas do que alguém conseguiria jogar.
file-clash = Ele está danificado: uma parte apagaria outra coisa do seu histórico.
reset-confirm = Apagar as suas vitórias, as partidas anteriores e o progresso nos desafios, nas lições e nas aberturas? Não é possível desfazer. Os estudos salvos e as partidas inacabadas são mantidos.
reset-only = Só o histórico de { $player } será apagado.
reset-export-first = Para salvar uma cópia, toque antes em Exportar.
reset-for-good = Sim, apagar meu histórico
reset-save-old = Salvar o histórico antigo em um arquivo
reset-done = O seu histórico foi apagado.
reset-failed = Não foi possível apagar o histórico, porque o armazenamento deste navegador está bloqueado.

## Settings

settings-title = Configurações
settings-starter = Quem começa
settings-verdicts = Mostrar como termina cada coluna
settings-confirm-moves = Confirmar minhas jogadas
settings-sound = Som
settings-vibration = Vibração
settings-number-keys = Jogar com as teclas de 1 a 7
settings-theme = Tema
settings-language = Idioma
settings-version = Versão { $version }
starter-automatic = Automático
starter-player = Azul
starter-computer = Amarelo
starter-turns = Alternar
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
language-browser = Automático
offline-ready = Já é possível jogar sem internet.
offline-preparing = Preparando o jogo para funcionar sem internet…
offline-failed = Ainda não é possível jogar sem internet. O jogo vai tentar de novo.
offline-unavailable = Não é possível jogar sem internet neste navegador ou neste endereço.

## Notices

alert-stalled = A máquina não responde. A sua partida está a salvo.
alert-book = Não foi possível carregar o livro de aberturas, por isso as primeiras jogadas demoram mais. O jogo está tentando de novo.
alert-pack = Não foi possível carregar os desafios. Verifique a conexão.
alert-language = Não foi possível carregar o idioma ({ $language }), por isso o jogo fica em inglês por enquanto.
alert-update = Uma nova versão está pronta.
storage-blocked = O armazenamento deste navegador está bloqueado ou cheio, por isso nada é salvo por enquanto. Você pode jogar mesmo assim.
storage-newer = Uma versão mais recente do jogo salvou algo aqui, e esta versão não vai mexer nisso.
storage-damaged-count = Não foi possível ler o total de vitórias salvo, por isso ele foi recontado a partir das suas partidas.
storage-damaged-record = Não foi possível ler uma parte do histórico salvo. O seu total de vitórias foi mantido.
storage-damaged-game = Não foi possível ler uma partida salva.
storage-damaged-work = Não foi possível ler o que você estava fazendo aqui, então será preciso recomeçar.
storage-deleted-game = Essa partida foi excluída em outra aba.
storage-damaged-setting = Não foi possível ler uma configuração salva.
storage-damaged-name = Não foi possível ler o nome deste jogador. O histórico foi mantido.

## Help. Each line of a message is a paragraph or an item of a list.

help-play-title = Como jogar
help-play =
    Um de cada vez, os jogadores soltam uma peça em uma das sete colunas. Ela cai até a casa livre mais baixa. Vence quem puser primeiro quatro das suas peças em linha: na horizontal, na vertical ou na diagonal.
    As suas peças são as azuis e têm um anel. As amarelas têm um losango. A última peça jogada tem um ponto. As colunas são numeradas a partir da esquerda e as fileiras, a partir de baixo.
help-tips-title = Conselhos
help-tips =
    O centro costuma ser o melhor. Todas as linhas horizontais e diagonais passam pela coluna do meio.
    Uma ameaça é uma casa vazia que completaria quatro em linha. Crie duas ao mesmo tempo: só uma pode ser bloqueada.
    Veja que casa a sua jogada abre. A sua peça serve de degrau para o adversário.
    Se você começou, procure uma ameaça na fileira 3 ou 5. Se o adversário começou, procure na fileira 2, 4 ou 6.
help-controls-title = Controles
help-controls =
    Toque em uma coluna ou use as teclas de 1 a 7. As setas escolhem uma coluna, e Enter solta a peça nela. Você pode desativar as teclas numéricas em Configurações.
    “Desfazer” retira a sua jogada e a resposta da máquina. “Refazer” traz as duas de volta.
    “Nova partida” nunca exclui a anterior. Com “Voltar à minha partida” você continua de onde parou, e o Histórico mostra todas.
    Em “Mais” ficam “Ameaças”, “Revisão”, “Analisar”, “Desistir” e “Enviar”, que cria um link para o que está no tabuleiro.
    Em Revisão e Analisar, ← e → percorrem as jogadas, Home e End vão para o início e o fim, e ↑ e ↓ trocam de variante.
help-ear-title = De ouvido
help-ear =
    Um leitor de tela anuncia cada jogada. Nos botões das colunas, as setas dizem cada coluna de baixo para cima e onde uma peça cairia.
    No botão de uma coluna, B diz o tabuleiro todo, M as últimas jogadas e C o que o treinador diz e marca. R diz uma fileira: aperte de novo para a de cima. L diz as linhas que passam pela casa onde uma peça cairia.
    No modo de navegação ou numa tela de toque, aperte “Descrever o tabuleiro”, depois das palavras do treinador. Ele mostra as jogadas, as fileiras e as linhas como texto.
    Nada disso conta como ajuda. “Ameaças” conta, porque diz as casas que fariam quatro em linha.
    Com o som ligado, você ouve a coluna da esquerda para a direita, e uma fileira mais alta como uma nota mais aguda. O Azul soa suave, e o Amarelo zumbe.
help-coach-title = O treinador
help-coach =
    “Dica” marca uma das melhores colunas e desenha as linhas dela, e “Por quê?” explica mais. Em “Vence 3”, só contam as jogadas de quem vence, incluindo a próxima.
    “Ameaças” marca as casas onde cada lado faria quatro em linha. Uma marca preenchida está em uma fileira que favorece esse lado. Um xis acima de uma coluna mostra quem precisa evitá-la. Um xis numa casa mostra que ela fica logo abaixo de uma ameaça.
    Depois de uma derrota, “Nova tentativa” volta ao momento do erro. “Revisão” conta a história de uma partida e escolhe até três momentos para tentar de novo. Solte uma peça ali para testar outra jogada.
help-screens-title = Para melhorar
help-screens =
    Em Desafios, cada desafio é escolhido conforme a sua pontuação. Ele só conta como resolvido na primeira tentativa e sem dicas.
    O desafio do dia é igual para todos, e vai ficando mais difícil de segunda a domingo.
    Em Aprender há lições curtas, e a última é vencer o Perfeito. Em Aberturas você decora as jogadas para isso, e revê cada uma bem quando poderia esquecê-la.
    Em Analisar você pode colar jogadas, links e diagramas, ou montar uma posição. Você joga pelos dois lados.
    Um estudo mantém as suas jogadas e variantes. Ele só muda com Salvar, e o que não foi salvo fica em Rascunhos.
    Você pode parar no meio de qualquer coisa. Tudo continua lá quando você volta.
help-people-title = Amigos e família
help-people =
    Para começar uma partida por link, toque no rosto do adversário e depois em “Com um amigo”. Depois de cada jogada, você envia um link e o seu amigo manda outro de volta. Não há dicas até a partida acabar.
    Se um link abrir no navegador errado, copie-o e cole-o em “Com um amigo”.
    “Dois jogadores” é para duas pessoas no mesmo aparelho. Escolha quem joga com cada cor e quantas vitórias são necessárias para ganhar a série.
    “Início justo” começa uma partida entre pessoas com quatro peças que não favorecem ninguém. A revanche tem as mesmas peças, com os lados trocados.
    Um ajudante equilibra a partida entre dois jogadores de níveis diferentes. Ele mostra as ameaças a um deles e pergunta “Tem certeza?” antes de um descuido.
    “Jogadores”, em Configurações, dá a cada pessoa o seu próprio histórico. Para trocar, toque no seu desenho entre as abas.
help-questions-title = Perguntas
help-questions =
    O que é “Seu nível”?
    Uma partida contra um adversário com a mesma pontuação que você. Ele aprendeu com partidas de pessoas de verdade, então pode deixar passar uma linha, como você. Se você vence sem ajuda, a sua pontuação sobe. Se perde, ela desce.
    Quantas jogadas a máquina calcula?
    O Iniciante não calcula nada. Contando as jogadas dos dois lados, o Fácil calcula duas, o Clássico cinco e o Difícil oito. O Mestre vê também qualquer vitória forçada em até catorze jogadas de quem vence. O Perfeito vê até o fim: você só o vence se começar no centro e nunca errar.
    Ela sempre bloqueia?
    Nos seis níveis, se pode vencer, vence; senão, bloqueia a sua linha, mesmo em uma partida perdida. Só o Iniciante deixa passar algumas: ele não repara nas diagonais.
    Ela tem uma coluna favorita?
    A do centro. O Fácil, o Clássico, o Difícil e o Mestre dão seis pontos a mais a cada peça ali. O Iniciante e o Perfeito não têm favorita.
    Por que as partidas mudam, mesmo quando começo da mesma forma?
    A máquina escolhe ao acaso entre as jogadas que parecem igualmente boas.
    O que conta como linha?
    Quatro ou mais peças seguidas da mesma cor: na horizontal, na vertical ou em qualquer diagonal. As linhas não saem por uma borda para continuar na outra.
    E se o tabuleiro ficar cheio?
    Quarenta e duas peças sem nenhuma linha dão empate. Uma linha feita com a última peça também vence.
    Onde ficam salvas as minhas vitórias?
    Neste navegador, neste aparelho. Nada é enviado para a internet. Uma vitória conta se você vencer a máquina a partir do tabuleiro vazio, e cada partida conta uma só vez.
    Posso perder o meu histórico?
    Limpar os dados do navegador apaga o histórico. O Safari também apaga os dados de um site que você não usa há cerca de uma semana, e um jogo adicionado à Tela de Início começa vazio. Para manter ou transferir o seu histórico, toque em Copiar meu histórico, no Histórico, e cole-o no Histórico do novo lugar. Exportar e Importar fazem o mesmo com um arquivo.
    Como instalo o jogo?
    Toque em Instalar, nas Configurações, se o seu navegador oferecer isso. No iPhone ou iPad, abra o menu Compartilhar do Safari e escolha Adicionar à Tela de Início. As Configurações mostram quando já é possível jogar sem internet.

## Lessons. A diagram's text is also what a blind player hears of it.

lesson-four-in-a-row-title = Quatro em linha
lesson-four-in-a-row-text = Quem faz quatro em linha vence!
lesson-four-in-a-row-diagram = O Azul vence com quatro peças na fileira de baixo, nas colunas de 3 a 6.
lesson-four-in-a-row-task = Faça quatro em linha.
lesson-four-in-a-row-done = Quatro em linha, muito bem!

lesson-blocking-title = Bloquear
lesson-blocking-text = Não deixe o Amarelo juntar quatro!
lesson-blocking-diagram = O Amarelo tem três peças, uma em cima da outra, na coluna 3. O Azul precisa ocupar a casa acima delas, na fileira 4.
lesson-blocking-task = Bloqueie a linha amarela.
lesson-blocking-done = Você bloqueou, muito bem!

lesson-centre-title = O centro
lesson-centre-text = Uma peça no centro pode fazer parte de muitas linhas; uma peça na borda, só de poucas. Toda linha horizontal ou diagonal precisa de uma casa da coluna 4. Por isso, quando não houver nada urgente, o centro é um bom primeiro palpite, embora nem sempre seja a melhor jogada.
lesson-centre-diagram = Um tabuleiro vazio com as seis casas da coluna 4 marcadas. Das 69 formas de fazer quatro em linha, 51 usam esta coluna.
lesson-centre-task = Jogue o mais perto do centro que puder.
lesson-centre-done = Boa: as peças perto do centro são as que podem formar mais linhas.

lesson-open-three-title = O trio aberto
lesson-open-three-text = Três peças lado a lado, com uma casa para jogar em cada ponta, formam um trio aberto. Só uma ponta pode ser bloqueada, e a outra dá a vitória. Impeça isso cedo: quando o Amarelo tiver duas peças em uma fileira com espaço em volta, jogue ao lado delas ou entre elas.
lesson-open-three-diagram = O Azul tem as colunas 3, 4 e 5 da fileira de baixo. O Amarelo pode bloquear a coluna 2 ou a 6, mas não as duas.
lesson-open-three-task = Faça um trio aberto ou impeça o Amarelo de fazer um.
lesson-open-three-done = É essa a ideia: não dá para bloquear duas pontas, então faça trios abertos e impeça cedo os do adversário.

lesson-two-threats-title = Duas ameaças
lesson-two-threats-text = Uma ameaça é uma casa vazia que completaria quatro em linha. Uma só é fácil de bloquear. Duas ao mesmo tempo já não, porque o Amarelo só joga uma peça de cada vez. Procure uma casa onde duas das suas linhas se cruzem.
lesson-two-threats-diagram = A peça do Azul na coluna 4, fileira 3 cria duas ameaças na fileira 4: uma na vertical, na coluna 4, e outra na diagonal, na coluna 5. O Amarelo só pode bloquear uma.
lesson-two-threats-task = Crie duas ameaças com uma peça e depois vença.
lesson-two-threats-done = Duas ameaças de uma vez, e o Amarelo só podia bloquear uma.

lesson-square-above-title = A casa de cima
lesson-square-above-text = Cada peça que você solta deixa o Amarelo jogar em cima dela. Se essa casa for uma ameaça do Amarelo, você perde logo em seguida. Antes de soltar uma peça, olhe para a casa de cima.
lesson-square-above-diagram = O Amarelo tem uma ameaça na coluna 5, fileira 2. A coluna 5 está vazia, então, se o Azul jogar ali, o Amarelo joga em cima e vence.
lesson-square-above-task = Encontre uma jogada segura e não jogue debaixo das ameaças do Amarelo.
lesson-square-above-done = Você não jogou debaixo das ameaças do Amarelo, então está a salvo.

lesson-stacked-threats-title = Ameaças empilhadas e o sete
lesson-stacked-threats-text = Duas ameaças na mesma coluna, uma logo acima da outra, estão empilhadas. Encha a coluna até o Amarelo ter de bloquear a de baixo, e vença na de cima. Cinco peças em forma de 7, virado para qualquer lado, podem criar uma pilha assim.
lesson-stacked-threats-diagram = As peças do Azul formam um 7: as colunas de 2 a 4 da fileira 3 e uma diagonal que desce até a coluna 2, fileira 1. Isso cria ameaças empilhadas na coluna 5, fileiras 3 e 4.
lesson-stacked-threats-task = Vença com duas ameaças, uma em cima da outra.
lesson-stacked-threats-done = Com duas ameaças em uma coluna, bloquear a de baixo abre a de cima.

lesson-forcing-chains-title = Cadeias de ameaças
lesson-forcing-chains-text = Quando a sua próxima peça pode fazer quatro em linha, o Amarelo tem de bloquear, e você sabe onde a peça dele vai cair. Uma cadeia é feita de jogadas assim, e termina em duas ameaças ao mesmo tempo. Imagine a cadeia inteira antes de jogar: os bloqueios do Amarelo podem preencher justamente as casas de que você precisa como apoio.
lesson-forcing-chains-diagram = O Azul joga na coluna 3, fileira 1, e o Amarelo tem de bloquear na coluna 2. Depois o Azul joga de novo na coluna 3 e fica com duas ameaças na fileira 2, nas colunas 2 e 6.
lesson-forcing-chains-task = Crie uma ameaça a cada jogada até vencer.
lesson-forcing-chains-done = Em uma cadeia, cada jogada força a resposta, então você pode planejar até o fim.

lesson-running-out-title = Ficar sem jogadas
lesson-running-out-text =
    O Azul tem uma ameaça na coluna 7, fileira 3. A casa de baixo tem um xis: se o Amarelo jogar ali, o Azul faz quatro.
    Ninguém pode passar a vez, então conte as casas seguras. Restam duas, no alto das colunas 1 e 2. O Amarelo ocupa uma, e o Azul, a última.
    Agora o Amarelo tem de jogar no xis, e o Azul vence em cima. Por isso, garanta que a última casa segura seja sua.
lesson-running-out-task = Deixe o Amarelo sem jogadas seguras e depois vença.
lesson-running-out-done = Quando as jogadas seguras acabam, alguém tem de jogar debaixo de uma ameaça.

lesson-odd-and-even-title = Ameaças pares e ímpares
lesson-odd-and-even-text =
    Conte as fileiras a partir de baixo. 1, 3 e 5 são ímpares, e 2, 4 e 6 são pares. Você começou se, na sua vez, os dois lados têm o mesmo número de peças.
    Quando resta uma só coluna, quem começou fica com as fileiras ímpares. Aqui foi o Azul: o Amarelo tem de ocupar a fileira 2 da coluna 7, e o Azul fica com a 3.
    Por isso, crie uma ameaça em uma das suas fileiras, como a do Azul na coluna 2, fileira 3, e espere. Isso vence muitas vezes, mas nem sempre.
lesson-odd-and-even-task = Crie uma ameaça em uma fileira ímpar, se você começou, ou em uma fileira par, se o adversário começou.
lesson-odd-and-even-done = Essa ameaça está em uma das suas fileiras, então você pode esperar por ela.

lesson-same-column-title = Responder na mesma coluna
lesson-same-column-text =
    O Azul jogou em segundo e tem uma ameaça na coluna 3, fileira 4. Há um plano simples para vencer com ela: jogar em cima da última peça do Amarelo.
    Se o Amarelo ocupar a fileira 1 dessa coluna, o Azul responde na fileira 2. As casas vão de duas em duas.
    Se depois o Amarelo ocupar a fileira 3, o Azul vence na 4. No caminho, bloqueie quando for preciso e não jogue debaixo de uma ameaça enquanto tiver uma casa segura.
lesson-same-column-task = Responda na coluna do Amarelo até vencer.
lesson-same-column-done = Ao responder na mesma coluna, as casas se dividem de duas em duas e você fica com as das suas fileiras.

lesson-building-a-threat-title = Construir uma ameaça
lesson-building-a-threat-text =
    Uma ameaça começa como uma linha de quatro sem peças do Amarelo. O Azul começou e tem duas peças nesta: colunas 2 a 5 da fileira 3.
    Ninguém alcança ainda as casas vazias dela, nas colunas 2 e 5. Se o Azul conseguir uma, a outra vira uma ameaça em uma fileira ímpar.
lesson-building-a-threat-task = Prepare uma ameaça em uma das suas fileiras e continue até vencer.
lesson-building-a-threat-done = Uma linha começada a tempo pode vencer a partida muito depois.

lesson-keeping-a-threat-title = Manter uma ameaça
lesson-keeping-a-threat-text =
    O Azul tem uma ameaça na coluna 3, fileira 3. É fácil desperdiçá-la: veja o xis debaixo dela.
    Se o Azul jogar nesse xis, o Amarelo bloqueia em cima, e a vitória se vai.
    Por isso, deixe o xis para o Amarelo e jogue em outro lugar. Aqui, as colunas 5, 6 e 7 mantêm a vitória.
lesson-keeping-a-threat-task = Mantenha a sua ameaça e continue até vencer.
lesson-keeping-a-threat-done = Você manteve a vitória contra a defesa mais longa.

lesson-opening-title = A abertura
lesson-opening-text =
    Quem começa pode sempre vencer pela coluna 4. Nenhum outro começo garante a vitória.
    Enquanto o Amarelo responder em cima, continue no meio. Aqui, só a coluna 4 mantém a vitória.
    Se a primeira peça do Amarelo cair na coluna 2, 3, 5 ou 6, o meio só empata. Jogue na 2 ou na 6, do lado oposto a essa peça. E sempre impeça um trio aberto.
lesson-opening-task = Encontre uma jogada que mantenha você no caminho da vitória.
lesson-opening-done = Assim você continua no caminho da vitória.
lesson-the-rule-title = A regra
lesson-the-rule-text =
    Uma regra e algumas exceções vencem o Perfeito, da primeira peça à última. Você começa, na coluna do meio.
    Na sua vez, veja primeiro o que é urgente. Faça quatro. Senão, bloqueie, como aqui na coluna 2. Senão, crie duas ameaças de uma vez, de modo que um bloqueio não baste.
    Se nada for urgente, jogue em cima da última peça do Amarelo. Aqui é a coluna 3.
    Mas só se a casa for segura. Ela não é se estiver bem debaixo de uma ameaça, mesmo sua. Essas casas têm um xis, como a de cima na coluna 5.
    Se em cima não couber ou houver um xis, ocupe uma casa segura da fileira 2, 4 ou 6, o mais perto possível do meio. Aqui é a coluna 7.
    Se não houver nessas fileiras, ocupe qualquer casa segura, o mais perto possível do meio. Entre duas à mesma distância, tanto faz. Aqui é a coluna 7.
    Se nenhuma casa for segura, jogue debaixo de uma ameaça sua, o mais perto possível do meio. Aqui é a coluna 3.
    Por que funciona? Você começou, então na última coluna fica com as fileiras 1, 3 e 5. Uma ameaça ali, como esta na coluna 2, fileira 3, só precisa esperar.
    Responder em cima enche as outras colunas de duas em duas. No fim, o Amarelo tem de jogar no xis, e você faz quatro em cima.
    Às vezes a regra não basta, e você faz uma jogada aprendida, como aqui na coluna 3. Aberturas ensina essas jogadas. Tudo isso vale contra o Perfeito; depois de uma resposta mais fraca, peça uma dica.
lesson-the-rule-task = Siga a regra até a última peça.
lesson-the-rule-done = A regra bastou para vencer esse final contra um adversário perfeito.

lesson-beat-perfect-title = Vença o Perfeito
lesson-beat-perfect-text = Agora jogue uma partida inteira com a regra e suas exceções. O treinador mostra e explica cada jogada, e desfaz qualquer outra. Depois tente com menos ajuda.
lesson-beat-perfect-diagram = Um tabuleiro vazio. A única primeira jogada que vence está marcada: coluna 4, fileira 1.
lesson-beat-perfect-task = Vença a partida inteira com a regra e suas exceções.
lesson-beat-perfect-done = Você venceu um adversário perfeito, então tente com menos ajuda e depois para valer contra o Perfeito!
