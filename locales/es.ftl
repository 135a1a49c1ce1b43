# Spanish. Model-translated, and not checked by a native speaker.
#
# Neutral, for Spain and Latin America; the player is "tú".
# Terms: disc = ficha, column = columna, row = fila, square = casilla, line = línea, threat = amenaza,
# odd = impar, even = par, chain = cadena, plan = plan, move = jugada, hint = pista,
# draw = empate (Tablas above a column), review = repaso, repeat = repetir, record = historial, puzzle = reto,
# missed = fallado, mistake = error, lesson = lección, study = estudio, draft = borrador, variation = variante,
# computer = la máquina, coach = entrenador, rating = puntuación (Puntos beside the opponent), block = bloquear,
# even match = A tu nivel, opening = apertura, opponent = rival, side = bando, delete = eliminar, reset = borrar,
# rule = regla, exception = excepción, safe square = casilla segura, cross = cruz, on top = encima, trap = trampa,
# best play = las mejores jugadas, perfect play = juego perfecto, game = partida, match = duelo, streak = racha,
# fair start = inicio justo, helper = ayudante, strong helper = gran ayudante, link = enlace.
#
# A verb with no subject reads as an order ("Deja que…"), so a sentence about a move opens with "Eso".

## The page

app-name = Cuatro en línea
page-title = { $screen } · Cuatro en línea
page-description = Juega a Cuatro en línea con otra persona o contra la máquina, desde un nivel para niños hasta el juego perfecto. Funciona sin conexión, te muestra por qué perdiste y tiene lecciones y un reto cada día.
failure-no-script = Cuatro en línea necesita JavaScript, y está desactivado en este navegador. Aun así, puedes leer la ayuda.
failure-no-wasm = Cuatro en línea necesita WebAssembly, y está desactivado en este navegador.
failure-too-old = Este navegador es demasiado antiguo para Cuatro en línea. Actualízalo o prueba con otro.
failure-not-loaded = No se pudo cargar el juego. Revisa tu conexión y recarga la página.
failure-crashed = Algo salió mal y el juego se detuvo. Recarga la página para seguir.
failure-reload = Recargar

## Tabs: one short word each

tab-play = Jugar
tab-puzzles = Retos
tab-learn = Aprender
tab-analyse = Analizar
tab-record = Historial
tab-help = Ayuda

## Players

name = { $who ->
    [you] tú
    [computer] la máquina
    [blue] Azul
   *[yellow] Amarillo
  }
name-label = { $who ->
    [you] Tú
    [computer] Máquina
    [blue] Azul
   *[yellow] Amarillo
  }
name-for = { $who ->
    [you] para ti
    [computer] para la máquina
    [blue] para Azul
   *[yellow] para Amarillo
  }
name-for-player = para { $player }
square = columna { $column }, fila { $row }

## Levels

level-name = { $level ->
    [match] A tu nivel
    [beginner] Novato
    [easy] Fácil
    [classic] Clásico
    [hard] Difícil
    [expert] Experto
   *[perfect] Perfecto
  }
level-blurb = { $level ->
    [match] Juego tan bien como tú y fallo como una persona.
    [beginner] Yo también estoy aprendiendo, ¡y las diagonales me confunden!
    [easy] Sin prisa. Solo pienso en tu próxima jugada.
    [classic] Calculo cinco jugadas, a la antigua.
    [hard] Calculo ocho jugadas, así que ten cuidado.
    [expert] Veo las trampas de lejos, pero se me puede ganar.
   *[perfect] Nunca me equivoco. ¿Puedes decir lo mismo?
  }
level-beaten = { $level }, superado.

## The status line: it wraps after about 16 letters, and has no full stop

status-press-start = Pulsa Empezar
status-turn = { $who ->
    [you] Tu turno
    [computer] Pensando
    [blue] Turno de Azul
   *[yellow] Turno de Amarillo
  }
status-to-move = { $who ->
    [you] Juegas tú
    [computer] Juega la máquina
    [blue] Juega Azul
   *[yellow] Juega Amarillo
  }
status-won = { $who ->
    [you] Ganaste
    [computer] Gana la máquina
    [blue] Gana Azul
   *[yellow] Gana Amarillo
  }
status-draw = Empate
status-lost = Perdiste
status-send = Envía tu jugada
status-sent = Le toca a tu amigo
status-whose = Elige un jugador
status-turn-of = Turno de { $player }
status-won-by = Gana { $player }
status-stalled = La máquina se detuvo
status-review = Repaso
status-review-of = { $status } · repaso
status-example = Ejemplo · { $status }
status-exercise-turn = Tu turno
status-wrong = Esa no es
status-checking = Comprobando
status-right = Buena jugada
status-solved = Resuelto
status-loading = Un momento
status-all-done = Todo listo
status-round-over = Por ahora, listo
status-no-puzzles = Aún no hay retos
status-setup = Crea una posición

## Buttons in the row under the board: with an icon, at most about 9 letters

button-undo = Deshacer
button-redo = Rehacer
button-hint = Pista
button-review = Repaso
button-share = Compartir
button-more = Más
button-first = Inicio
button-back = Atrás
button-forward = Adelante
button-last = Final
button-close = Cerrar
button-clear = Vaciar
button-cancel = Cancelar
button-read-lesson = Lección
button-summary = Resumen
button-games = Partidas

## Wide buttons in that row: at most two short words

button-start = Empezar
button-new-game = Nueva partida
button-try-again = Reintentar
button-next-moment = Siguiente momento
button-close-example = Cerrar ejemplo
button-next-puzzle = Siguiente reto
button-more-puzzles = Más retos
button-skip = Saltar
button-skip-ahead = Adelantar
button-next-exercise = Siguiente ejercicio
button-next-lesson = Siguiente lección
button-all-lessons = Ver lecciones
button-done = Listo
button-do-the-rest = Hacer el resto
button-from-memory = De memoria
button-mirror = Ahora en espejo
button-go-on = Seguir
button-next-opening = Otra apertura
button-all-openings = Ver aperturas
button-send = Enviar enlace
button-send-again = Reenviar
button-rematch = Revancha

## Other buttons

button-back-to-game = Volver a mi partida
button-restore-game = Recuperar la partida
button-try-level = Retar a { $level }
button-even-match = Jugar a tu nivel
button-play-perfect = Jugar contra Perfecto
button-add-mistakes = Añadir a mis errores
button-threats = Amenazas
button-why = ¿Por qué?
button-coach = Entrenador
button-analyse = Analizar
button-play-on = Seguir jugando
button-step-through = Ver paso a paso
button-fill = Llenar el tablero
button-best-line = Ver las mejores jugadas
button-each-reply = Ver cada respuesta
button-play-out = Jugar hasta el final
button-try-it = Practicar
button-open = Abrir
button-save = Guardar
button-save-as = Guardar como nuevo
button-rename = Cambiar nombre
button-undo-discard = Recuperar el borrador
button-start-again = Volver a empezar
button-set-up = Crear una posición
button-promote = Hacer principal
button-delete-line = Eliminar desde aquí
button-new-board = Nuevo tablero
button-show-more = Ver más
button-export = Exportar
button-export-all = Exportar todos los jugadores
button-new-match = Nuevo duelo
button-copy-record = Copiar mi historial
button-copy-all = Copiar todos los jugadores
button-add-record = Añadir a mi historial
button-share-file = Compartir el archivo
button-bring-record = Traer mi historial
button-verdicts-off = Ocultar cómo acaba cada columna
button-resign = Rendirse
button-resign-yes = Sí, rendirme
button-keep-playing = Seguir jugando
button-think-again = Pensarlo más
button-drop-anyway = Soltarla
button-import = Importar
button-reset = Borrar
button-install = Instalar
button-update = Actualizar
button-retry = Reintentar
button-dismiss = Cerrar aviso
link-lesson = Lección: { $title }
invite-daily = Reto del día

## The board

board-drops = Soltar una ficha
board-drop = Soltar en la columna { $column }
slot = { $content ->
    [blue] Columna { $column }, fila { $row }: azul
    [yellow] Columna { $column }, fila { $row }: amarilla
   *[empty] Columna { $column }, fila { $row }: vacía
  }
label-short = { $result ->
    [wins] Gana { $moves }
    [loses] Pierde { $moves }
   *[draws] Tablas
  }
label-spoken = { $result ->
    [wins] victoria { $whose }
    [loses] derrota { $whose }
   *[draws] empate { $whose }
  }
label-spoken-exactly = { $result ->
    [wins] victoria en { $moves } { $whose }
   *[loses] derrota en { $moves } { $whose }
  }
label-spoken-moves = { $moves ->
    [1] 1 jugada
   *[other] { $moves } jugadas
  }
label-legend = Las etiquetas dicen cómo acaba cada columna { $whose } con las mejores jugadas, y en cuántas («Tablas» es empate).
habit-short = { $percent }%
habit-spoken = { $kind ->
    [trap] { $verdict }, se juega { $percent } de cada 100 veces, tiende la mejor trampa
   *[plain] { $verdict }, se juega { $percent } de cada 100 veces
  }
habit-legend = Los porcentajes dicen con qué frecuencia elige la gente cada columna, según un modelo.
habit-trap = ⚑ La columna { $column } tiende la mejor trampa: fallan { $percent } de cada 100 respuestas.
rows-legend = { $colour ->
    [blue] Empezó Azul, así que las filas impares favorecen a Azul y las pares, a Amarillo.
   *[yellow] Empezó Amarillo, así que las filas impares favorecen a Amarillo y las pares, a Azul.
  }
crosses-legend = Una cruz marca una casilla justo debajo de una amenaza. Esa casilla no es segura.
drawn-line = { $kind ->
    [four] La línea ganadora va de la { $from } a la { $to }.
    [ring] Marcadas: las cuatro casillas de la { $from } a la { $to }.
    [blue] Hay una línea azul trazada de la { $from } a la { $to }.
   *[yellow] Hay una línea amarilla trazada de la { $from } a la { $to }.
  }
drawn-squares = { $kind ->
    [cross] Con una cruz, donde no es seguro jugar: { $squares }.
    [star] Una flecha señala la { $squares }.
    [blue] Amenazas de Azul: { $squares }.
    [yellow] Amenazas de Amarillo: { $squares }.
   *[ring] Marcado: { $squares }.
  }
list-squares = { $first }; { $next }
drawn-ghost = Número { $number }, { $colour }: { $square }.
moves-title = Jugadas
moves-none = Toca una columna para soltar una ficha. Gana quien ponga primero cuatro en línea: en horizontal, en vertical o en diagonal.
move-name = Jugada { $number }, { $player }, columna { $column }
move-variation = variante
move-count = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
  }

## Spoken by a screen reader

announce-drop = { $player }: columna { $column }, fila { $row }.
announce-status = { $status }.
announce-column-full = La columna { $column } está llena.
announce-refused = No se ha soltado ninguna ficha.
announce-held = Columna { $column }. Pulsa otra vez para soltar la ficha.
announce-new-game = Nueva partida.
announce-undone = Jugada deshecha.
announce-redone = Jugada recuperada.
announce-resumed = De vuelta en tu partida.
announce-opened = Se abrió la posición.
announce-promoted = Ahora esta es la variante principal.
announce-deleted = Jugadas eliminadas. Puedes recuperarlas con Deshacer.
announce-player = Ahora juega { $player }.
announce-first-rating = Tu puntuación inicial es { $rating }. Tu rival tiene la misma.
announce-asking = Ve con Tab al botón de una columna y pulsa B para oír el tablero, M para las últimas jugadas, R para una fila, L para las líneas donde caería la ficha y C para el entrenador. En el modo de exploración o con pantalla táctil, usa el botón «Describir el tablero».
announce-example = Ese tablero es solo un ejemplo. «Practicar» abre el ejercicio.
spoken-content = { $content ->
    [blue] azul
    [yellow] amarilla
   *[empty] vacía
  }
spoken-own-colour = { $colour ->
    [blue] Juegas con las azules.
   *[yellow] Juegas con las amarillas.
  }
spoken-empty-board = El tablero está vacío.
spoken-from-bottom = Desde abajo:
spoken-column = Columna { $column }: { $discs }.
spoken-landing = { $kind ->
    [cross] { $discs }. Cae en la fila { $row }, sobre una cruz.
   *[plain] { $discs }. Cae en la fila { $row }.
  }
spoken-row = { $kind ->
    [both] Fila { $row }: azul en { $blue }; amarilla en { $yellow }.
    [blue] Fila { $row }: azul en { $blue }.
    [yellow] Fila { $row }: amarilla en { $yellow }.
   *[empty] Fila { $row }: vacía.
  }
spoken-square = Columna { $column }, fila { $row }.
spoken-here = aquí
spoken-line = { $kind ->
    [across] En horizontal: { $squares }.
    [upright] Hacia arriba: { $squares }.
    [rising] Subiendo a la derecha: { $squares }.
   *[falling] Bajando a la derecha: { $squares }.
  }
spoken-no-lines = No hay fichas en las líneas de esa casilla.
spoken-move = Jugada { $number }. { $drop }
spoken-no-moves = Aún no hay jugadas.
describe-open = Describir el tablero
describe-moves = Últimas jugadas
describe-board = Todo el tablero
describe-rows = Filas
describe-lines = Líneas donde caería una ficha

## Play

play-you-are-blue = Tú: Azul
play-you-are-yellow = Tú: Amarillo
play-wins = Ganadas
play-rating = Puntos
play-level = Nivel
play-opponent = Rival
play-two-players = Dos jugadores
play-two-players-blurb = Por turnos, en este dispositivo.
picker-title = Elige a tu rival
picker-open = Rival: { $opponent }
picker-next = Próxima
welcome-question = ¿Sabes jugar?
welcome-answer = { $kind ->
    [new] No sé jugar
    [played] Ya he jugado
   *[good] Juego bien
  }
welcome-suggestion = { $kind ->
    [new] Empieza con una lección ilustrada
    [played] Entra en calor con un reto
   *[good] Aprende a ganarle a Perfecto
  }
play-paused = Pulsa Seguir jugando cuando quieras que juegue la máquina.
play-next-level = Esta partida sigue contra { $level }, y la próxima será contra { $next }.
play-next-opponent = Esta partida sigue con el mismo rival, así que el cambio es para la próxima.
origin-shared = Compartida
origin-practice = Práctica
result-first-win = ¡Tu primera victoria contra { $level } te da una estrella!
result-beat-perfect = ¡Has ganado a Perfecto sin ninguna ayuda, y la corona es tuya!
message-perfect = Cuatro en línea: ¡vencí a un rival perfecto sin ayuda! 👑
result-beat-perfect-helped = Has ganado a Perfecto con ayuda: ¡inténtalo sin ella para llevarte la corona!
result-shared = Una partida compartida no suma victorias.
result-practice = Una partida de práctica no suma victorias.
resign-question = ¿Quieres rendirte y perder esta partida?
rating-cost = Si usas una pista, Deshacer u otra ayuda, esta partida no puntúa.
rating-helped = Usaste ayuda, así que esta partida no cambia tu puntuación.
rating-verdicts-on = Se muestra cómo acaba cada columna, así que esta partida no cambiará tu puntuación.
rating-forfeit = Usaste ayuda cuando la máquina estaba a punto de ganar, así que para tu puntuación esta partida cuenta como perdida.
rating-set-aside = La máquina estaba a punto de ganar esa partida. Para tu puntuación cuenta como perdida, salvo que vuelvas y la termines sin ayuda.
rating-change-provisional = Tu puntuación en partidas: { $before } → { $after } (provisional).
rating-first-ending = Para tu puntuación solo cuenta el primer resultado de esta partida.
rating-change = Tu puntuación en partidas: { $before } → { $after }.
rating-same = Tu puntuación en partidas sigue en { $rating }.
today-title = Hoy
today-due-openings = Aperturas para repetir
today-streak = Racha: { $days }
today-next = Luego: { $task }
today-finish = Hecho por hoy
today-done = Hecho por hoy ✓
today-due = Por repetir: { $count }
today-new-opening = Apertura nueva

## Two players at one device

duel-length-label = Duración del duelo
duel-length = { $wins ->
    [1] Una partida
   *[other] A { $wins } victorias
  }
duel-draws = Empates: { $draws }
duel-under-way = Cualquier cambio aquí empieza un nuevo duelo.
duel-guest = Invitado
duel-guest-name = { $colour ->
    [blue] Nombre del invitado azul (opcional)
   *[yellow] Nombre del invitado amarillo (opcional)
  }
duel-match-won = ¡{ $player } gana el duelo!
duel-next-start = { $player } empieza la siguiente partida.
duel-ending-stands = El final que has deshecho cuenta hasta que esta partida vuelva a terminar.
fair-start = Inicio justo
fair-start-note = Las primeras fichas se sortearon y dan las mismas posibilidades a los dos.
helper-label = Un ayudante para un jugador
helper-name = { $kind ->
    [none] Sin ayudante
    [basic] Ayudante
   *[strong] Gran ayudante
  }
helper-does = { $kind ->
    [basic] Marca las amenazas y te pregunta antes de que pases por alto un cuatro en línea o un bloqueo, o juegues bajo una amenaza.
   *[strong] Marca las amenazas y te pregunta antes de que pases por alto un cuatro en línea o un bloqueo, juegues bajo una amenaza o permitas dos amenazas.
  }
helper-suggestion = { $kind ->
    [basic] Según las puntuaciones, es más justo con un ayudante para { $player }.
   *[strong] Según las puntuaciones, es más justo con un gran ayudante para { $player }.
  }
helper-for = Ayudante para { $player }
helper-sole = Pista y Deshacer solo para { $player }
helper-in-score = ayudante
helper-sure = ¿Seguro? { $reason }
helper-four = Puedes hacer cuatro en línea en la columna { $column }.
helper-block = { $player } podría hacer cuatro en línea en la columna { $column }.
helper-under = { $player } podría hacer cuatro en línea encima de tu ficha.
helper-two-threats = { $player } podría jugar en la columna { $column } y crear dos amenazas a la vez.

## Games by link

friend-title = Con un amigo
friend-blurb = Envía cada jugada con un enlace.
friend-another = Empezar otra partida
friend-unnamed = Amigo
friend-against = Contra { $friend }
friend-tally = { $friend }, por enlace: ganadas { $wins }, perdidas { $losses }, empates { $draws }
friend-begin = Suelta una ficha y envía el enlace a un amigo, que jugará y te mandará otro.
friend-you-start = Esta vez empiezas tú, así que suelta una ficha y envía el enlace.
friend-moved = Tu amigo jugó en la columna { $column }, así que suelta una ficha y envíale un enlace.
friend-invite = Esta vez empieza tu amigo, así que envíale el enlace.
friend-send = Envía el enlace a tu amigo.
friend-may-undo = Hasta entonces, Deshacer retira tu jugada.
friend-send-ending = Envía el enlace para que tu amigo vea cómo terminó la partida.
friend-wait = Cuando llegue el enlace de tu amigo, ábrelo o pégalo abajo.
friend-over = En la revancha empieza el otro jugador.
friend-ended-elsewhere = Esta partida terminó en otro navegador, así que aquí faltan sus últimas jugadas.
friend-rematch-waits = Tu amigo quiere la revancha: pulsa Revancha para jugarla.
friend-both-resigned = Los dos se han rendido, así que es un empate.
friend-which-side = Di con qué color jugaste y esta partida contará en tu marcador.
friend-my-side = { $colour ->
    [blue] Soy Azul
   *[yellow] Soy Amarillo
  }
friend-whose = ¿Para quién es este enlace?
friend-disputed = Esta partida tiene dos versiones. Decide con tu amigo cuál seguir.
friend-other-way = La otra versión ({ $moves })
friend-two-ways = una de dos versiones
friend-state = { $kind ->
    [turn] Te toca
    [send] Envía tu jugada
    [wait] Le toca a tu amigo
    [over] Terminada
    [win] Ganaste
    [loss] Perdiste
   *[draw] Empate
  }
friend-link-label = Enlace para tu amigo
friend-paste = Pega aquí un enlace
friend-own-name = Tu nombre
friend-own-name-use = Va en el enlace
friend-their-name = Nombre de tu amigo
friend-their-name-use = Solo para ti
friend-own-link = Ese es tu propio enlace. Es para que lo abra tu amigo.
friend-address = { $colour ->
    [blue] Aquí eres Azul. Si un amigo te ha enviado esta dirección, pulsa «Soy Amarillo».
   *[yellow] Aquí eres Amarillo. Si un amigo te ha enviado esta dirección, pulsa «Soy Azul».
  }
friend-other-answer = Este enlace no es de la partida que empezaste con esta invitación. Puede ser de otra persona.
friend-old-link = Ese enlace es antiguo. Así está la partida ahora.
friend-played-elsewhere = Este enlace tiene una jugada tuya que no se hizo en este navegador. Comprueba que sea correcta.
friend-contradiction = Este enlace no coincide con las jugadas guardadas aquí. Se conservan las dos versiones.
friend-not-here = Esa partida no está guardada aquí. Abre el último enlace de tu amigo para seguirla.
friend-not-yours = Este jugador no tiene esa partida. Cambia al que sí la tiene o abre el último enlace de tu amigo.
friend-no-link = No tiene un enlace a una partida con un amigo.
friend-link-damaged = Está cortado o ha cambiado. Pide a tu amigo que lo envíe otra vez.
friend-link-newer = Viene de una versión más nueva del juego. Recarga la página y ábrelo otra vez.
message-move = { $colour ->
    [blue] Cuatro en línea: jugué en la columna { $column }. Te toca, con 🔵
   *[yellow] Cuatro en línea: jugué en la columna { $column }. Te toca, con 🟡
  }
message-win = Cuatro en línea: ¡hice cuatro! ¿Revancha?
message-draw = Cuatro en línea: es un empate. ¿Revancha?
message-resign = Cuatro en línea: me rindo, tú ganas. ¿Revancha?
message-rematch = Cuatro en línea: ¡revancha! Empiezas tú.
friends-title = Por enlace
friends-under-way = En curso
friends-finished = Terminadas
friends-none = No hay ninguna partida en curso. Empieza una o pega el enlace que te haya enviado un amigo.
friends-waiting = Amigos que te esperan: { $count }
friends-delete = Eliminar esta partida: { $friend }
friends-rename = Poner nombre: { $friend }
friends-deleted = Partida eliminada.

## The players of one device. $player is a name.

players-title = Jugadores
player-unnamed = Jugador { $number }
players-switch = { $player }: cambiar de jugador
players-who = ¿Quién juega?
players-help = Cada jugador tiene sus propias victorias, partidas, retos, lecciones y ajustes. Un nombre puede tener hasta { $limit } caracteres.
players-name = Nombre
players-add = Añadir jugador
players-full = Este dispositivo ya tiene { $limit } jugadores, que es el máximo.
players-current = Jugando ahora
players-new-name = Nuevo nombre
players-picture = Dibujo
picture-name = { $kind ->
    [star] Estrella
    [cat] Gato
    [fish] Pez
    [flower] Flor
    [rocket] Cohete
    [moon] Luna
    [heart] Corazón
   *[tree] Árbol
  }
players-delete = Eliminar a este jugador
players-delete-question = ¿Eliminar a { $player } con todas sus partidas, su avance y sus estudios? No se puede deshacer. Para guardar una copia, pulsa antes Exportar.
players-delete-for-good = Eliminar
player-deleted = Se ha eliminado a { $player }. Ahora juega { $other }.
player-switched-by-link = Esta partida es de { $player }, así que ahora juega { $player }.
players-not-saved = No se pudo hacer porque el almacenamiento de este navegador está bloqueado o lleno.
name-empty = Escribe primero un nombre.
name-too-long = Ese nombre es demasiado largo. Puede tener hasta { $limit } caracteres.
name-taken = Ya hay un jugador que se llama { $player }.

## The coach: hints. A number of moves counts the winner's own moves.

hint-looking = Buscando la mejor jugada…
hint-without-book = La pista completa aún está en camino.
hint-completes = La columna { $column } hace cuatro en línea.
hint-must-block = Bloquea la columna { $column }, o tu rival hará cuatro en línea ahí.
hint-avoid = Evita la columna { $column }: tu rival haría cuatro en línea justo encima.
hint-trap = La columna { $column } tiende la mejor trampa: { $percent } de cada 100 rivales responden mal, sobre todo con la columna { $error }, y te dan otra oportunidad.
why-trap = Solo un rival perfecto gana seguro desde aquí, así que tiende una trampa.
people-beware = { $result ->
    [draws] Evita la columna { $column }: aquí la juegan { $percent } de cada 100 personas, y solo empata.
   *[loses] Evita la columna { $column }: aquí la juegan { $percent } de cada 100 personas, y pierde.
  }
defence-trap = { $kind ->
    [quick] Juega en la columna { $column }: cerca de { $percent } de cada 100 personas responden en la { $error }, y entonces la { $answer } gana en { $moves } jugadas.
    [wins] Juega en la columna { $column }: cerca de { $percent } de cada 100 personas responden en la { $error }, y entonces la { $answer } gana con las mejores jugadas.
    [goes-on] Juega en la columna { $column }: cerca de { $percent } de cada 100 personas responden en la { $error }, y entonces la { $answer } es tu mejor opción.
   *[draws] Juega en la columna { $column }: cerca de { $percent } de cada 100 personas responden en la { $error }, y entonces la { $answer } asegura el empate.
  }
verdict-wins = { $moves ->
    [1] Columna { $column }: victoria inmediata { $whose }.
   *[other] Columna { $column }: victoria { $whose } en { $moves } jugadas.
  }
verdict-wins-surely = Columna { $column }: victoria { $whose }.
verdict-with-square = { $result ->
    [wins] Columna { $column }: victoria { $whose }, pero más adelante hay que ocupar la { $square } en cuanto una ficha pueda caer ahí.
   *[draws] Columna { $column }: empate { $whose }, pero más adelante hay que ocupar la { $square } en cuanto una ficha pueda caer ahí.
  }
verdict-draws = Columna { $column }: empate asegurado { $whose }.
verdict-loses = { $moves ->
    [1] Columna { $column }: derrota { $whose } en la siguiente jugada.
   *[other] Columna { $column }: derrota { $whose } en { $moves } jugadas si el rival no falla.
  }
verdict-lasts = La columna { $column } es la mejor opción que queda { $whose }.
verdict-only-hold = La columna { $column } es la única jugada que no pierde.
verdict-safe-for-now = La columna { $column } es segura por ahora.
reason-four = Eso hace cuatro en línea.
reason-blocks = Eso bloquea una línea de cuatro.
reason-two-threats = Eso crea dos amenazas a la vez, y solo se puede bloquear una.
reason-stacked = Eso crea dos amenazas, una encima de la otra, y al bloquear la de abajo se abre la de arriba.
reason-leaves-threat = Eso deja sin bloquear una amenaza en la columna { $column }.
reason-under-threat = Eso deja que el rival haga cuatro en línea justo encima.
why-chain = Eso empieza una cadena de { $moves } jugadas. Cada una crea una amenaza que hay que bloquear, hasta que bloquear ya no basta.
why-plan-after-forcing = Los números muestran las primeras jugadas de los dos bandos.
plan-new-threat = Así se crea una amenaza en la { $square }.
plan-old-threat = Hay que esperar a la amenaza de la { $square }.
plan-aim = Intenta completar la línea marcada.
plan-odd-row = { $who ->
    [you] Empezaste tú, así que te convienen las filas impares como esa.
   *[other] { CAPITALIZE($name) } empezó, y las filas impares convienen a quien empieza.
  }
plan-even-row = { $who ->
    [you] Empezó tu rival, así que te convienen las filas pares como esa.
   *[other] { CAPITALIZE($name) } jugó en segundo lugar, así que le convienen las filas pares.
  }
plan-grab = Ocupa la { $square } en cuanto una ficha pueda caer ahí.
rule-step = { $kind ->
    [start] Empieza en el centro, en la columna { $column }.
    [four] Haz cuatro en la columna { $column }.
    [block] Bloquea la columna { $column }.
    [two-threats] Crea dos amenazas a la vez con la columna { $column }.
    [grab] Ocupa ahora la casilla marcada, en la columna { $column }.
    [on-top] Juega encima de la última ficha, en la columna { $column }.
    [even-row] Ocupa la casilla segura de la fila 2, 4 o 6 más cercana al centro: columna { $column }.
    [safe-square] No hay casillas seguras en las filas 2, 4 o 6, así que ocupa la casilla segura más cercana al centro: columna { $column }.
   *[under-threat] Ninguna casilla es segura, así que juega debajo de una amenaza tuya: columna { $column }.
  }
rule-urgent = La regla: haz cuatro; si no, bloquea; si no, crea dos amenazas a la vez, de modo que un bloqueo no baste.
rule-grab = Si no, ocupa la { $square }, si una ficha puede caer ahí.
rule-same-column = Si no, juega encima de la última ficha, si es seguro. Si no lo es, ocupa una casilla segura de la fila 2, 4 o 6, o si no, cualquier casilla segura, lo más cerca posible del centro.
rule-even-rows = Si no, ocupa una casilla segura de la fila 2, 4 o 6, encima de la última ficha si puedes. Si no hay ninguna, ocupa cualquier casilla segura.
rule-safe = Una casilla es segura si no tiene ninguna amenaza justo encima, ni siquiera tuya. Si ninguna es segura, juega debajo de una amenaza tuya. Debajo de una del rival, juega solo para hacer cuatro o bloquear.
exception-title = Una excepción a la regla.
exception-reason = { $kind ->
    [two-threats] { $tried }, { $name } podría crear dos amenazas a la vez, así que { $advice }.
    [threat] { $tried }, { $name } podría crear una amenaza en la { $square }, así que { $advice }.
    [spoils] { $tried }, { $name } podría ocupar la { $square } y estropear la línea marcada, así que { $advice }.
   *[takes] { $tried }, { $name } podría ocupar la { $square }, así que { $advice }.
  }
exception-remember = Esta hay que recordarla: { $advice }.
exception-on-top = Si juegas encima
exception-column = Si juegas en la columna { $column }, como dice la regla
exception-play = juega en la columna { $column }
exception-look = busca otra jugada
plan-runs-out = { $who ->
    [you] Incluso con la defensa más larga, te quedas sin jugadas seguras.
   *[other] Incluso con la defensa más larga, { $name } se queda sin jugadas seguras.
  }
plan-ends = { $who ->
    [you] Contra la defensa más larga, haces cuatro en línea en la { $square }.
   *[other] Contra la defensa más larga, { $name } hace cuatro en línea en la { $square }.
  }
why-cases = Contra cada respuesta hay una jugada ganadora.
case-if = Tras la columna { $replies }, juega { $answer }.
case-otherwise = Si no, juega { $answer }.
case-always = Sea cual sea, juega { $answer }.
case-column = en la columna { $column }
case-on-top = encima
list-or = { $first } o { $last }
list-comma = { $first }, { $rest }
why-line = Los números muestran un camino posible para hacer cuatro en línea en la { $square }.
why-only-win = Ninguna otra columna gana.
why-only-hold = Todas las demás columnas pierden.
why-stops-two-threats = { $who ->
    [you] Con la mayoría de las columnas, podrías crear dos amenazas a la vez.
   *[other] Con la mayoría de las columnas, { $name } podría crear dos amenazas a la vez.
  }
why-stops-chain = { $who ->
    [you] Con la mayoría de las columnas, podrías empezar una cadena ganadora de amenazas.
   *[other] Con la mayoría de las columnas, { $name } podría empezar una cadena ganadora de amenazas.
  }
why-stays-out = En la mayoría de las columnas, la ficha caería justo debajo de una amenaza.
why-danger = { $who ->
    [you] Tienes una amenaza esperando en la { $square }.
   *[other] { CAPITALIZE($name) } tiene una amenaza esperando en la { $square }, así que no juegues debajo.
  }
why-lost = { $moves ->
    [1] Pero el rival aún puede hacer cuatro en línea en la próxima jugada.
    [2] Pero el rival aún puede ganar en 2 jugadas.
   *[other] Un rival perfecto aún ganaría en { $moves } jugadas, pero un solo error puede cambiar la partida.
  }

## The coach: the first step of a hint in an exercise

idea-four = Tienes tres fichas a las que solo les falta una.
idea-block = Busca una línea que tu rival pueda completar en la siguiente jugada.
idea-two-threats = Busca cómo crear dos amenazas con una sola ficha.
idea-stacked = Busca dos amenazas en una columna, una encima de la otra.
idea-chain = Crea una amenaza que obligue a bloquear, y luego otra.
idea-force-then-wait = Primero obliga a bloquear, y así podrás ganar con solo esperar.
idea-wait = Encuentra la jugada que te permite ganar con solo esperar.
idea-opening = Busca una casilla por la que puedan pasar muchas líneas de cuatro.
idea-on-top = Nada es urgente, así que mira la casilla de encima de la última ficha.
idea-not-on-top = Encima de la última ficha no hay una casilla segura, así que piensa qué dice la regla después.
idea-build = Prepara una amenaza que todavía no se pueda bloquear.
idea-keep = Espera a tu amenaza de la casilla marcada, y no juegues justo debajo mientras tengas otra jugada segura.
idea-defend = Piensa qué haría tu rival después y qué casillas no debes abrirle.

## The coach: threats and examples

threat-at = { $who ->
    [you] Tienes una amenaza en la { $square }, así que vigila la casilla de debajo.
   *[other] { CAPITALIZE($name) } tiene una amenaza en la { $square }, así que vigila la casilla de debajo.
  }
threat-now = { $who ->
    [you] Puedes hacer cuatro en línea en la { $square } si nadie lo bloquea.
   *[other] { CAPITALIZE($name) } puede hacer cuatro en línea en la { $square } si nadie lo bloquea.
  }
threat-stay-out = { $who ->
    [you] Debes evitar la columna { $column }.
   *[other] { CAPITALIZE($name) } debe evitar la columna { $column }.
  }
threat-none = Nadie tiene amenazas todavía.
example-chain = Sigue las fichas numeradas una a una.
example-fill = Un bando sigue el plan y el otro resiste todo lo que puede.
example-line = En este ejemplo los dos bandos hacen las mejores jugadas, pero no es el único camino.
example-case = Supón que la respuesta es la columna { $column }.
example-must-block = { $who ->
    [you] Debes bloquear la columna { $column }.
   *[other] { CAPITALIZE($name) } debe bloquear la columna { $column }.
  }
example-no-safe-move = { $who ->
    [you] Ahora, juegues donde juegues, pierdes enseguida.
   *[other] Ahora, juegue donde juegue, { $name } pierde enseguida.
  }

## The coach: slips. Each follows a sentence that says who played which column.

slip-name = { $kind ->
    [missed-win] Se escapó la victoria
    [missed-block] Faltó bloquear
    [under-threat] Ficha bajo una amenaza
    [allowed-two-threats] Permite dos amenazas
    [allowed-chain] Permite una cadena
    [gave-up-threat] Amenaza desperdiciada
   *[left-no-safe-move] Sin jugadas seguras
  }
slip-missed-four = { $who ->
    [you] Se escapó una victoria: podías hacer cuatro en línea en la columna { $column }.
   *[other] Se escapó una victoria: { $name } podía hacer cuatro en línea en la columna { $column }.
  }
slip-missed-win = { $who ->
    [you] Se escapó una victoria: con la columna { $column } podías forzar cuatro en línea en { $moves } jugadas.
   *[other] Se escapó una victoria: con la columna { $column }, { $name } podía forzar cuatro en línea en { $moves } jugadas.
  }
slip-missed-block = { $who ->
    [you] Faltó bloquear: ahora puedes hacer cuatro en línea en la columna { $column }.
   *[other] Faltó bloquear: ahora { $name } puede hacer cuatro en línea en la columna { $column }.
  }
slip-under-threat = { $who ->
    [you] Esa ficha queda justo debajo de una amenaza: ahora puedes hacer cuatro en línea encima.
   *[other] Esa ficha queda justo debajo de una amenaza: ahora { $name } puede hacer cuatro en línea encima.
  }
slip-two-threats = { $who ->
    [you] Eso permite dos amenazas: puedes crear las dos con la columna { $column }, y un bloqueo no bastará.
   *[other] Eso permite dos amenazas: { $name } puede crear las dos con la columna { $column }, y un bloqueo no bastará.
  }
slip-chain = { $who ->
    [you] Eso permite una cadena: ahora puedes crear una amenaza tras otra y ganar.
   *[other] Eso permite una cadena: ahora { $name } puede crear una amenaza tras otra y ganar.
  }
slip-gave-up-threat = { $who ->
    [you] Esa ficha queda justo debajo de tu propia amenaza, así que pueden bloquearla y se escapa la victoria.
   *[other] { CAPITALIZE($name) } juega justo debajo de su propia amenaza, así que pueden bloquearla y se escapa la victoria.
  }
slip-no-safe-move = { $who ->
    [you] Tras la respuesta, solo podrás jugar debajo de alguna amenaza.
   *[other] Tras la respuesta, { $name } solo podrá jugar debajo de alguna amenaza.
  }

## Exercises

goal-win = Encuentra la jugada que gana.
goal-quick-win = Encuentra la victoria rápida.
goal-hold = Encuentra una jugada que no pierda.
goal-block = Bloquea la amenaza.
goal-survive = Encuentra la única jugada que no pierde.
goal-last = Encuentra una jugada para resistir más.
goal-too-late = En la jugada { $number } ya era tarde, así que prueba desde aquí.
goal-mend = Encuentra una jugada mejor que la tuya, que fue en la columna { $column }.
exercise-see-squares = Las casillas marcadas son las que importan.
exercise-see-columns = Fíjate en las columnas { $first } a { $last }.
wrong-tried = Probaste la columna { $column }.
wrong-missed-win = La columna { $column } deja escapar una victoria rápida.
wrong-slow = La columna { $column } también gana, pero hay un camino más rápido.
wrong-other = La columna { $column } se puede jugar, pero pulsa «Pista» para ver qué buscar aquí.
consequence = { $kind ->
    [chain] La columna { $column } permite al rival empezar una cadena de amenazas con la columna { $reply }.
    [threat] La columna { $column } permite al rival jugar en la { $reply } y crear una amenaza en la { $square }.
    [block] La columna { $column } amenaza demasiado pronto: al rival le basta con bloquear en la { $square }.
    [wait] La columna { $column } permite al rival jugar en la { $reply } y esperar a la amenaza de la { $square }.
    [first] La columna { $column } permite al rival ocupar antes la casilla clave, en la { $square }.
    [on-top] La columna { $column } permite al rival jugar encima, y la casilla de la { $square } es demasiado buena para regalarla.
   *[takes] La columna { $column } permite al rival ocupar la { $square }, así que mira quién necesita esa casilla.
  }
consequence-wins = Con las mejores jugadas, eso es victoria { $whose }.
consequence-draws = Con las mejores jugadas, ya solo es empate.
wrong-again = Prueba otra columna.
wrong-better = Es mejor, pero hay una jugada que gana.

## Review

review-scoring = Repasando las jugadas: { $scored } de { $total }…
review-judging = Evaluando la jugada…
review-empty-board = Con juego perfecto desde el tablero vacío, gana quien empieza.
review-players = Azul: { $blue } · Amarillo: { $yellow }
review-given-disc = Esta ficha es parte del inicio justo, así que nadie la eligió.
review-move = { $who ->
    [you] Jugada { $number }: jugaste en la columna { $column }.
   *[other] Jugada { $number }: { $name } jugó en la columna { $column }.
  }
review-trying = Aquí se prueba la columna { $column } { $whose }.
review-theory = En teoría era mejor la columna { $column }, pero nadie podría calcularlo en plena partida.
review-would-win = La columna { $column } habría sido ganadora { $whose }.
review-would-win-in-theory = Con juego perfecto desde ahí, la columna { $column } habría sido ganadora { $whose }.
review-would-hold = La columna { $column } habría asegurado el empate.
review-instead = La columna { $column } lo habría evitado.
review-built = { $who ->
    [you] En cambio, tuviste tiempo de construir la línea marcada y ganar en la { $square }.
   *[other] En cambio, { $name } tuvo tiempo de construir la línea marcada y ganar en la { $square }.
  }
review-keeps-win = { $who ->
    [you] Aún puedes forzar la victoria.
   *[other] { CAPITALIZE($name) } aún puede forzar la victoria.
  }
review-keeps-draw = Con las mejores jugadas, sigue siendo empate.
review-already-lost = { $who ->
    [you] Tú ya podías forzar la victoria antes de esta jugada.
   *[other] { CAPITALIZE($name) } ya podía forzar la victoria antes de esta jugada.
  }
score-blocks = Amenazas bloqueadas: { $made } de { $total }
score-fours = Ocasiones de hacer cuatro aprovechadas: { $made } de { $total }
score-errors = Jugadas que dejaron escapar la victoria o el empate: { $count }
review-moments = Momentos para aprender
review-added = Añadidos a tus errores, en «Retos»: { $count }.
review-side = De quién quieres ver las jugadas
review-line = Mejora la jugada { $number }: aprende { $opening }
review-moment = Jugada { $number } · { $player }
review-against = Contra { $level }
mark-error = Jugada decisiva
mark-opening = Perdida en la apertura
graph-label = Quién podía ganar, jugada a jugada
graph-ahead = { $who ->
    [you] Tu ventaja
    [computer] Ventaja máquina
    [blue] Ventaja Azul
   *[yellow] Ventaja Amarillo
  }
standing-move = Jugada { $number } de { $total }.
standing-draw = Con las mejores jugadas, es empate.
standing-wins = { $who ->
    [you] Puedes forzar la victoria.
   *[other] { CAPITALIZE($name) } puede forzar la victoria.
  }
story-threat = { $who ->
    [you] En la jugada { $number } creaste una amenaza en la { $square }.
   *[other] En la jugada { $number }, { $name } creó una amenaza en la { $square }.
  }
story-unblocked = { $who ->
    [you] Dejaste una amenaza sin bloquear en la jugada { $number }.
   *[other] { CAPITALIZE($name) } dejó una amenaza sin bloquear en la jugada { $number }.
  }
story-missed-four = { $who ->
    [you] En la jugada { $number } podías hacer cuatro en línea.
   *[other] En la jugada { $number }, { $name } podía hacer cuatro en línea.
  }
story-two-threats = { $who ->
    [you] Tras la jugada { $number }, tenías dos amenazas a la vez.
   *[other] Tras la jugada { $number }, { $name } tenía dos amenazas a la vez.
  }
story-stacked = { $who ->
    [you] Tras la jugada { $number }, tenías dos amenazas, una encima de la otra.
   *[other] Tras la jugada { $number }, { $name } tenía dos amenazas, una encima de la otra.
  }
story-chain = { $who ->
    [you] Desde la jugada { $number }, creaste una amenaza en cada turno.
   *[other] Desde la jugada { $number }, { $name } creó una amenaza en cada turno.
  }
story-ran-out = { $who ->
    [you] En la jugada { $number } te quedaste sin jugadas seguras.
   *[other] En la jugada { $number }, { $name } se quedó sin jugadas seguras.
  }
story-under-threat = { $who ->
    [you] En la jugada { $number } pusiste una ficha justo debajo de una amenaza.
   *[other] En la jugada { $number }, { $name } puso una ficha justo debajo de una amenaza.
  }
story-last-chance = { $who ->
    [you] Tu última oportunidad fue la jugada { $number }.
   *[other] { CAPITALIZE($name) } tuvo su última oportunidad en la jugada { $number }.
  }
story-theory = { $who ->
    [you] Tu última oportunidad llegó en la apertura: la columna { $column } en la jugada { $number }.
   *[other] { CAPITALIZE($name) } tuvo su última oportunidad en la apertura: la columna { $column } en la jugada { $number }.
  }
story-never-slipped = { $who ->
    [you] Podías forzar la victoria desde la primera jugada, y nunca la dejaste escapar.
   *[other] { CAPITALIZE($name) } podía forzar la victoria desde la primera jugada, y nunca la dejó escapar.
  }
story-moment = Fíjate primero en la jugada { $number }.
story-draw = El tablero se llenó sin que nadie hiciera cuatro en línea.
story-last-win = { $who ->
    [you] La última oportunidad de forzar la victoria fue tuya, en la jugada { $number }.
   *[other] { CAPITALIZE($name) } tuvo la última oportunidad de forzar la victoria, en la jugada { $number }.
  }
story-unfinished = { $moves ->
    [one] Esta partida lleva { $moves } jugada y aún no ha terminado.
   *[other] Esta partida lleva { $moves } jugadas y aún no ha terminado.
  }
story-resigned = { $who ->
    [you] Te has rendido.
   *[other] { CAPITALIZE($name) } se ha rendido.
  }

## Puzzles

puzzles-rated = Puntuados
puzzles-daily = Del día
puzzles-mistakes = Errores
puzzles-daily-title = Reto del día
puzzles-mistakes-title = Tus errores
puzzles-missed-title = Retos fallados
puzzles-yours = Tus retos
puzzles-theme = Tema de los retos
puzzles-any-theme = Todos
puzzles-difficulty = Dificultad
difficulty-name = { $kind ->
    [easier] Más fácil
    [harder] Más difícil
   *[normal] Normal
  }
puzzles-hide-rating = Ocultar mi puntuación
puzzles-rating = Puntuación en retos: { $rating }
puzzles-tally = Resueltos al primer intento: { $solved } de { $tried }
puzzles-none = Ya probaste todos los retos de este tema, así que elige otro abajo.
puzzles-missed-none = No quedan retos fallados por repetir.
puzzles-left-open = Por resolver, cuando quieras: { $count }.
puzzles-not-a-puzzle = Estas jugadas no forman un reto con una única solución clara, así que se abrieron en Analizar.
puzzle-last-move = Amarillo jugó en la columna { $column }.
puzzle-cost = Pedir ayuda o fallar resta puntos.
puzzle-seen = Ya has visto este reto en otra parte, así que no puntúa.
puzzle-theme-was = Tema: { $theme }.
puzzle-rating-change = Tu puntuación: { $before } → { $after }.
theme-name = { $theme ->
    [finish] Remate
    [block] Bloqueo
    [two-threats] Dos amenazas
    [stacked-threats] Amenazas apiladas
    [chain] Cadena de amenazas
    [stay-out] No juegues debajo
    [only-defence] La única defensa
    [odd-threat] Amenaza impar
   *[even-threat] Amenaza par
  }
daily-share = Reto de Cuatro en línea, { $date }
daily-streak = { $days ->
    [one] Racha: { $days } día.
   *[other] Racha: { $days } días.
  }
daily-streaks = Racha de días: { $current } (récord: { $best })
daily-no-streak = Un reto solo suma a tu racha si lo resuelves en su día.
daily-finish-yesterday = Terminar el de ayer
calendar-title = Otros días
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-solved = { $date }, resuelto
calendar-solved-late = { $date }, resuelto otro día
mistakes-tally = Errores corregidos: { $mended } de { $found }
mistakes-searching = Buscando en tus últimas partidas…
mistakes-none = Tus errores contra la máquina aparecen aquí hasta que los corriges dos veces seguidas.
mistake-starts-again = Usaste una pista o fallaste una jugada, así que este vuelve mañana.
history-title = Historial de retos
history-none = Aquí se guarda cada reto que intentas.
history-help = Elige uno para repetirlo. Tu puntuación no cambia.
history-missed-means = Un reto cuenta como fallado si usaste una pista o hiciste una jugada equivocada.
history-themes = Tus temas
history-tried = Retos que has intentado
history-missed = Repetir los fallados ({ $count })
history-practise = Practicar: { $theme }
history-strongest = Tu mejor tema: { $theme }.
history-weakest = El tema que más te cuesta: { $theme }.
history-solved = Resuelto
history-not-solved = Fallado
history-mended = Resuelto después

## Learn

learn-progress = Lecciones terminadas: { $done } de { $total }
learn-solved = Resueltos: { $solved } de { $total }
learn-exercises = Ejercicios
learn-page = Paso { $number } de { $total }
learn-exercise = Ejercicio { $number }
learn-exercise-solved = Ejercicio { $number }, resuelto
learn-skip-cost = Si te saltas un ejercicio, queda sin resolver. La lección solo termina cuando los resuelves todos.
learn-next = Siguiente
learn-done = Hecho
learn-goal = Ahora en serio, sin ayuda
learn-follow-arrow = ¡Sigue la flecha hasta la columna { $column }!
chapter-tactics = Primeros pasos y táctica
chapter-middle-game = El medio juego
chapter-opening = El camino para ganar a Perfecto
guide-label = Nivel de ayuda
guide-moves = Cada jugada
guide-ideas = Solo ideas
guide-none = Sin ayuda

## Openings. An opening is a few moves that are learned by heart; $name and $opening are its `opening-name`.

openings-title = Aperturas
openings-practice-title = Práctica de aperturas
family-name = { $family ->
    [tower] Torre
    [neighbour] Vecina
    [wing] Ala
    [edge] Borde
    [detour] Desvío
    [defence] Defensa
   *[second] Segundo jugador
  }
family-blurb = { $family ->
    [tower] Tras cinco fichas en el centro, Perfecto llena la columna.
    [neighbour] Tras cinco fichas en el centro, Perfecto juega en la columna 3 o 5.
    [wing] Tras cinco fichas en el centro, Perfecto juega en la columna 2 o 6.
    [edge] Tras cinco fichas en el centro, Perfecto juega en la columna 1 o 7.
    [detour] Tu segunda y tercera jugada, cuando el rival deja pronto el centro.
    [defence] El rival empieza en el centro y, con juego perfecto, ganaría de todos modos. Estas jugadas te dan más posibilidades contra personas, según un modelo.
   *[second] El rival empieza fuera del centro. Tras la columna 1, 2, 6 o 7 puedes ganar, y tras la 3 o la 5 puedes asegurar el empate.
  }
family-share = { $count } de cada 7 partidas
family-known = Ya sabes todo el grupo «{ $family }», que Perfecto elige en { $count } de cada 7 partidas.
opening-name = { $family } { $number }
opening-mirrored = { $opening }, en espejo
openings-part = Parte { $number } de { $total }
openings-share = La regla y las jugadas que sabes ganan el { $percent } % de las partidas contra Perfecto.
openings-repeat = Repetir jugadas ({ $count })
openings-learn = Aprender { $opening }
openings-left = Jugadas que faltan por repetir hoy: { $count }
openings-limit = La regla y sus excepciones están demostradas contra las respuestas de Perfecto. Tras una respuesta más débil pueden fallar, pero «Pista» sigue encontrando la victoria.
openings-idea = { $kind ->
    [wait] La idea: crear una amenaza en la { $square } y esperar a que Amarillo tenga que jugar debajo.
   *[force] La idea: crear una amenaza en la { $square } y ganar ahí cuando Amarillo no pueda bloquear todas las amenazas.
  }
openings-mirror = Esta vez la izquierda y la derecha están cambiadas: la columna 3 es la 5, la 2 es la 6 y la 1 es la 7.
openings-shown = Así se juega, y contará cuando lo hagas de memoria.
openings-again = Has necesitado ayuda, así que juégala otra vez de memoria.
openings-remembered = ¡La has jugado de memoria, así que ya la sabes!
openings-count = Excepciones que sabes: { $known } de { $total }.
openings-known = Aprendida
openings-partly-known = Sabes { $known } de { $total }
openings-none-due = Sabes todas las aperturas y ya has repetido bastante por hoy, así que ¡pruébalas contra Perfecto!
openings-recall = Haz tu jugada de memoria.
openings-recall-rule = Sigue la regla, y ojo con sus excepciones.
opening-other-way = La columna { $guess } también es posible, pero esta partida sigue con la columna { $column }.
left-line = Con tu ficha marcada te saliste de la apertura { $opening }, que en la jugada { $number } sigue con la columna { $column }.
left-rule = Con tu ficha marcada te saliste de la regla, que en la jugada { $number } indica la columna { $column }.

## Analyse

analysis-empty = Suelta fichas de los dos bandos. Vuelve atrás y juega en otra columna para empezar una variante.
crowd-label = Porcentajes para jugadores con puntuación
crowd-like-me = como la mía
paste-label = Jugadas o un enlace
paste-refused = No se puede abrir ese texto. { $cause }
pasted-title = Partidas pegadas
pasted-opened = Partidas en la lista de abajo: { $count }.
pasted-game = Línea { $number }: { $result }
pasted-commonest = Lo que más se les escapa a los que pierden: { $slip }, en { $count } de { $losses } partidas.
pasted-left-out = Estas líneas no tienen una partida terminada: { $lines }.
pasted-too-many = Tiene más de { $limit } líneas.
setup-help = Elige un color y toca las casillas en cualquier orden.
setup-help-more = Toca una ficha para quitarla. Las teclas del 1 al 7 ponen o quitan la ficha de arriba de cada columna.
setup-order-guessed = El orden de las jugadas es una suposición, así que el repaso puede no coincidir con la partida real.
setup-brush = Qué se pone al tocar
setup-blue = Azul
setup-yellow = Amarillo
setup-erase = Quitar
setup-blue-moves = Le toca a Azul
setup-yellow-moves = Le toca a Amarillo
studies-title = Estudios
study-name = Nombre
study-untitled = Estudio sin nombre
study-delete = Eliminar { $title }
study-saved = Estudio guardado.
study-saved-as-new = Guardado como un estudio nuevo.
study-name-taken = Ya hay un estudio llamado «{ $title }». Elige otro nombre.
study-name-taken-saved = Guardado como un estudio nuevo, «{ $title }». «{ $wanted }» queda como se guardó por última vez.
study-copy-name = Copia de { $title }
study-changed = Tus cambios aún no están guardados. Se conservan como borrador.
study-rename-how = Escribe primero el nombre nuevo y luego pulsa Cambiar nombre.
study-renamed = Nombre cambiado.
study-not-saved = El estudio no se guardó porque el almacenamiento de este navegador está bloqueado o lleno. Usa Compartir para conservarlo como enlace.
study-deleted = Estudio eliminado. Puedes recuperarlo en «Eliminados recientemente».
study-restore = Recuperar «{ $title }»
study-restored = «{ $title }» vuelve a estar entre tus estudios.
study-empty = Aún no hay jugadas que guardar.
study-too-large = En un estudio caben como máximo { $limit } jugadas.
study-damaged = Sus variantes están cortadas o tienen una jugada imposible.
drafts-title = Borradores
drafts-help = Lo que no has guardado espera aquí. Se conservan los últimos { $limit } borradores.
draft-untitled = Borrador sin nombre
draft-of = Borrador de «{ $title }»
draft-discard = Eliminar este borrador
deleted-title = Eliminados recientemente
deleted-help = Puedes recuperar los últimos { $limit } estudios que eliminaste.
copy-title = Copiar la posición
copy-moves = Como jugadas
copy-squares = Como casillas
copy-diagram = Como diagrama
copied = Copiado.
link-copied = Enlace copiado.
copy-by-hand = Copia esto:
copy-by-hand-label = Texto para copiar

## Why moves or a link cannot be opened. Each is a $cause.

link-refused = No se puede abrir este enlace. { $cause }
link-level = «{ $value }» no es un nivel.
link-first = «first» debe ser «player» o «computer», no «{ $value }».
link-players = «players» debe ser 1 o 2.
link-start = «start» debe ser un número de jugadas del enlace.
link-no-lesson = No hay ninguna lección con ese nombre.
link-no-opening = No hay ninguna apertura con ese nombre.
link-no-date = Eso no es una fecha. Escríbela como año-mes-día, por ejemplo 2027-03-02.
link-no-screen = No hay ninguna pantalla con ese nombre.
read-no-moves = No tiene jugadas.
read-too-long = Es demasiado largo para ser una partida.
read-not-a-column = En la jugada { $number }, «{ $symbol }» no es una columna. Las columnas van del 1 al 7, o de la «a» a la «g».
read-full = En la jugada { $number }, la columna { $column } está llena.
read-over = En la jugada { $number }, la partida ya ha terminado.
read-wrong-row = En la jugada { $number }, la ficha cae en la fila { $row }, no en la { $written }.
read-mixed = La jugada { $number } no está escrita como las demás, así que quizá sea la evaluación de un programa y no una jugada. Escribe todas las jugadas de la misma forma.
read-numbering = En la jugada { $number }, la numeración de la lista no coincide con las jugadas.
read-diagram = Un diagrama debe tener seis filas de siete casillas.
read-ambiguous = Puede que esta lista cuente las columnas desde 0 o desde 1.
read-from-zero = Contar desde 0
read-from-one = Contar desde 1
read-two-readings = Esto se puede leer de dos formas: como { $first } o como { $second }.
read-first-way = La primera forma
read-second-way = La segunda forma
read-brackets = En la jugada { $number }, una variante necesita sus dos paréntesis, con jugadas dentro y una jugada después.
read-variation = Hay un error en una variante. { $cause }
read-caption = Lo que dice sobre quién empezó, a quién le toca o quién ganó no encaja con el tablero.
grid-floating = La ficha de la { $square } no tiene nada debajo.
grid-counts = { $first ->
    [one] El primer jugador tiene { $first } ficha y el segundo, { $second }. El primero debe tener las mismas o una más.
   *[other] El primer jugador tiene { $first } fichas y el segundo, { $second }. El primero debe tener las mismas o una más.
  }
grid-colour-counts = Se juega por turnos, así que solo puede haber una ficha de diferencia. Azul tiene { $blue } y Amarillo, { $yellow }.
grid-won = La partida ya estaba ganada antes de la última ficha.
grid-colour-won = { $colour ->
    [blue] Azul ya había ganado antes de la última ficha, así que la partida no podía seguir.
   *[yellow] Amarillo ya había ganado antes de la última ficha, así que la partida no podía seguir.
  }
grid-no-order = Ningún orden de jugadas lleva a este tablero.
grid-search-stopped = La búsqueda de un orden de jugadas tardó demasiado y se detuvo.

## Record

record-results = Contra la máquina
record-wins = { $wins ->
    [one] victoria
   *[other] victorias
  }
record-stars = Estrellas: { $count } de { $total }
record-first-steps = Empieza aquí
record-empty = Juega una partida y tu puntuación empezará a cambiar. Cada nivel que superes te dará una estrella.
record-unaided = Sin ayuda
record-draws = Empates
record-losses = Derrotas
record-unaided-means = «Sin ayuda» cuenta las victorias sin Deshacer, pistas ni otras ayudas.
record-streaks = Racha de victorias: { $current } (récord: { $best })
record-duels = { $first } { $wins }, { $second } { $losses }, empates { $draws }
record-helped = con ayudante: { $count }
record-people = Amigos y familia
record-crown = { $count ->
    [1] Has ganado a Perfecto sin ayuda.
   *[other] Has ganado a Perfecto sin ayuda { $count } veces.
  }
record-people-help = Aquí se guarda el marcador de cada pareja. Las partidas entre personas no cambian tus victorias ni tu puntuación.
rating-title = Tu puntuación en partidas
rating-new = Empiezas aquí.
rating-nearly = Casi alcanzas a { $level }.
rating-next = Próxima meta: { $level }, con { $rating }.
rating-all-beaten = Has ganado al nivel más fuerte.
rating-provisional = provisional
rating-provisional-means = El signo de interrogación significa provisional: la puntuación es aproximada hasta que juegues más partidas.
rating-top = Ningún nivel tiene más puntuación.
rating-means = Cambia con las partidas contra la máquina que juegas sin ayuda. En «A tu nivel», tu rival tiene la misma puntuación que tú.
weakness-name = { $kind ->
    [missed-four] Hacer cuatro
    [upright-block] Bloqueos verticales
    [across-block] Bloqueos horizontales
    [diagonal-block] Bloqueos en diagonal
    [under-threat] No jugar bajo una amenaza
    [two-threats] Dos amenazas a la vez
   *[chain] Cadenas de amenazas
  }
weakness-commonest = Lo que más se te escapa:
    { $slip }: { $count } de tus últimas { $losses } derrotas.
weakness-practise = Practicar esto
record-training = Retos y lecciones
record-unfinished = Partidas sin terminar
record-discard = Eliminar esta partida sin terminar
record-second-tries = Segundos intentos
record-second-tries-help = Estas partidas habían terminado, pero deshiciste jugadas y seguiste. Cada una cuenta solo una vez.
record-past = Partidas anteriores
record-past-none = Cada partida que terminas se guarda aquí para que puedas repasarla.
filter-any = Todos
filter-result = Resultado
filter-result-name = { $result ->
    [win] Victoria
    [loss] Derrota
   *[draw] Empate
  }
filter-none = Ninguna partida coincide con lo que has elegido.
record-file = Guarda o traslada tu historial
record-file-help = Tu historial solo se guarda en este navegador. Para trasladarlo, cópialo aquí y pégalo en el otro dispositivo. Exportar e Importar hacen lo mismo con un archivo.
record-paste = Pega un historial
record-copied = Copiado. En el otro sitio, abre Historial y pégalo allí. También puedes enviártelo en un mensaje.
record-too-long = Este historial es demasiado largo para copiarlo, así que va en un archivo.
record-erasable = Este navegador borra tu historial si pasas una semana sin entrar. Para conservarlo, cópialo, añade el juego a la pantalla de inicio desde el menú Compartir del navegador y pégalo en el juego instalado.
record-elsewhere = ¿Ya has jugado en el navegador o en otro dispositivo? Copia allí tu historial y pégalo aquí.
record-file-whose = Copiar mi historial, Exportar y Borrar son solo para { $player }.
past-game = { $result ->
    [win] Victoria contra { $level }
    [loss] Derrota contra { $level }
   *[draw] Empate contra { $level }
  }
past-match = { $result ->
    [win] Victoria a tu nivel ({ $rating })
    [loss] Derrota a tu nivel ({ $rating })
   *[draw] Empate a tu nivel ({ $rating })
  }
past-duel = { $result ->
    [win] Azul ganó a Amarillo
    [loss] Amarillo ganó a Azul
   *[draw] Azul y Amarillo empataron
  }
past-beat = { $winner } ganó a { $loser }
past-drew = { $first } y { $second } empataron
past-resigned = Rendición
export-done = Se ha pedido al navegador que guarde «{ $file }». Si no encuentras el archivo, guarda tu historial de otra forma.
export-failed = El navegador no permitió guardar el archivo.
export-unreadable = No se creó el archivo porque no se pudo leer el historial de algún jugador.
import-whose = ¿De quién es este historial?
import-whose-named = El archivo tiene el historial de { $player }. ¿A qué jugador corresponde?
import-figures = Sus partidas: { $games }, victorias: { $wins }.
import-was-deleted = Ese jugador se eliminó de este dispositivo.
import-undo = Deshacer la última importación
import-undone = Se ha deshecho la importación.
import-half-saved = La importación se detuvo a medias porque el almacenamiento de este navegador está bloqueado. Puede que se haya guardado una parte. Vuelve a importar el mismo historial más tarde.
import-game-rating = Puntuación en partidas: { $before } → { $after }.
import-puzzle-rating = Puntuación en retos: { $before } → { $after }.
import-deleted-games = Partidas sin terminar que se eliminaron en el otro dispositivo, y por eso también aquí: { $count }.
import-new-player = Un jugador nuevo
import-leave-out = No importarlo
import-cancelled = No se ha importado nada.
import-for = { $player }: { $report }
import-done = { $games ->
    [0] Historial importado.
    [one] Historial importado, con { $games } partida nueva.
   *[other] Historial importado, con { $games } partidas nuevas.
  }
import-changed-results = Partidas cuyo resultado cambió: { $count }.
import-unlisted-wins = Victorias nuevas que llegaron sin su partida: { $count }.
import-unfinished = Nuevas partidas sin terminar: { $count }.
import-continued = Partidas sin terminar que en el archivo van más avanzadas: { $count }.
import-friend-games = Partidas por enlace nuevas o más avanzadas: { $count }.
import-removed-friend-games = Partidas por enlace eliminadas en el archivo, o con una jugada deshecha: { $count }.
import-puzzles = Nuevos resultados de retos: { $count }.
import-missed-puzzles = Retos que ahora cuentan como fallados: { $count }.
import-dailies = Nuevos retos del día resueltos: { $count }.
import-exercises = Nuevos ejercicios resueltos: { $count }.
import-mistakes = Errores nuevos para practicar: { $count }.
import-openings = Intentos nuevos de jugadas de apertura: { $count }.
import-other = Se añadieron otros avances, como intentos de corregir errores.
import-studies = Estudios nuevos: { $count }.
import-changed-studies = Estudios sustituidos por una versión más reciente: { $titles }.
import-removed-studies = Estudios eliminados en el archivo, que pasan a «Eliminados recientemente», en Analizar: { $titles }.
import-offers = El archivo tiene estudios que eliminaste aquí. Puedes recuperarlos: { $titles }.
quoted = «{ $title }»
import-may-count-twice = De algunas partidas antiguas solo se conocen los totales. Si ya estaban contadas aquí, puede que ahora cuenten dos veces.
import-nothing-new = Todo lo que hay en ese historial ya está aquí.
import-not-saved = No se guardó nada porque el almacenamiento de este navegador está bloqueado o lleno. Conserva el archivo e inténtalo más tarde.
import-refused = No se ha importado. { $cause } No ha cambiado nada.
file-unreadable = El navegador no pudo leerlo.
file-too-large = Ocupa más de { $limit } MB, y ningún historial es tan grande.
file-empty = Está vacío.
file-foreign = No es un historial de Cuatro en línea.
file-newer = Viene de una versión más reciente del juego.
file-cut-short = Está dañado: le falta el final.
file-damaged = Está dañado.
file-contradiction = Está dañado: las jugadas de la partida { $number } no llevan a su resultado.
file-study-moves = Está dañado: el estudio { $number } está cortado o tiene una jugada imposible.
file-study-too-large = El estudio { $number } tiene más de { $limit } jugadas.
file-study-name = El nombre del estudio { $number } tiene más de { $limit } letras.
file-mistake-moves = Está dañado: uno de sus errores tiene jugadas imposibles.
file-friend-moves = Está dañado: una de sus partidas por enlace tiene jugadas incorrectas.
file-long-name = Tiene un nombre de más de { $limit } caracteres.
file-too-many-players = Tiene más de { $limit } jugadores.
file-count = Está dañado: cuenta más partidas de las que nadie podría jugar.
file-clash = Está dañado: una parte borraría otra cosa de tu historial.
reset-confirm = ¿Borrar tus victorias, tus partidas anteriores y tu avance en retos, lecciones y aperturas? No se puede deshacer. Se conservan los estudios guardados y las partidas sin terminar.
reset-only = Solo se borra el historial de { $player }.
reset-export-first = Para guardar una copia, pulsa antes Exportar.
reset-for-good = Sí, borrar mi historial
reset-save-old = Guardar el historial anterior en un archivo
reset-done = Se borró tu historial.
reset-failed = No se pudo borrar el historial porque el almacenamiento de este navegador está bloqueado.

## Settings

settings-title = Ajustes
settings-starter = Quién empieza
settings-verdicts = Mostrar cómo acaba cada columna
settings-confirm-moves = Confirmar mis jugadas
settings-sound = Sonido
settings-vibration = Vibración
settings-number-keys = Jugar con las teclas del 1 al 7
settings-theme = Tema
settings-language = Idioma
settings-version = Versión { $version }
starter-automatic = Automático
starter-player = Azul
starter-computer = Amarillo
starter-turns = Por turnos
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
language-browser = Automático
offline-ready = Ya se puede jugar sin conexión.
offline-preparing = Preparando el juego sin conexión…
offline-failed = Aún no se puede jugar sin conexión. El juego volverá a intentarlo.
offline-unavailable = No se puede jugar sin conexión en este navegador o en esta dirección.

## Notices

alert-stalled = La máquina no responde. Tu partida está a salvo.
alert-book = No se pudo cargar el libro de aperturas, así que las primeras jugadas tardan más. El juego lo está intentando de nuevo.
alert-pack = No se pudieron cargar los retos. Revisa tu conexión.
alert-language = No se pudo cargar el idioma ({ $language }), así que por ahora el juego está en inglés.
alert-update = Hay una nueva versión lista.
storage-blocked = El almacenamiento de este navegador está bloqueado o lleno, así que por ahora no se guarda nada. Puedes jugar igualmente.
storage-newer = Una versión más reciente del juego guardó algo aquí, y esta versión no lo tocará.
storage-damaged-count = No se pudo leer el total de victorias guardado, así que se volvió a contar a partir de tus partidas.
storage-damaged-record = No se pudo leer una parte del historial guardado. Tu total de victorias se conserva.
storage-damaged-game = No se pudo leer una partida guardada.
storage-damaged-work = No se pudo leer lo que tenías a medias aquí, así que empieza de nuevo.
storage-deleted-game = Esa partida se eliminó en otra pestaña.
storage-damaged-setting = No se pudo leer un ajuste guardado.
storage-damaged-name = No se pudo leer el nombre de este jugador. Su historial se conserva.

## Help. Each line of a message is a paragraph or an item of a list.

help-play-title = Cómo se juega
help-play =
    Por turnos, cada jugador suelta una ficha en una de las siete columnas. La ficha cae hasta la casilla libre más baja. Gana quien ponga primero cuatro de las suyas en línea: en horizontal, en vertical o en diagonal.
    Tus fichas son las azules y llevan un aro. Las amarillas llevan un rombo. La última ficha jugada tiene un punto. Las columnas se numeran desde la izquierda y las filas, desde abajo.
help-tips-title = Consejos
help-tips =
    El centro suele ser lo mejor. Todas las líneas horizontales y diagonales pasan por la columna central.
    Una amenaza es una casilla vacía que completaría cuatro en línea. Crea dos a la vez: solo se puede bloquear una.
    Mira qué casilla abre tu jugada. Tu ficha le sirve de escalón a tu rival.
    Si empezaste tú, busca una amenaza en la fila 3 o 5. Si empezó tu rival, búscala en la fila 2, 4 o 6.
help-controls-title = Controles
help-controls =
    Toca una columna o pulsa una tecla del 1 al 7. Las flechas eligen una columna y Enter suelta ahí la ficha. Puedes desactivar las teclas numéricas en Ajustes.
    «Deshacer» retira tu jugada y la respuesta de la máquina. «Rehacer» las recupera.
    «Nueva partida» nunca elimina la anterior. Con «Volver a mi partida» la retomas, y en Historial están todas.
    En «Más» están «Amenazas», «Repaso», «Analizar», «Rendirse» y «Compartir», que te da un enlace a lo que hay en el tablero.
    En Repaso y Analizar, ← y → recorren las jugadas, Inicio y Fin van a la primera y a la última, y ↑ y ↓ cambian de variante.
help-ear-title = De oído
help-ear =
    Un lector de pantalla anuncia cada jugada. En los botones de las columnas, las flechas dicen cada columna desde abajo y dónde caería una ficha.
    En el botón de una columna, B dice todo el tablero, M las últimas jugadas y C lo que dice y marca el entrenador. R dice una fila: púlsala otra vez para la de encima. L dice las líneas que pasan por la casilla donde caería una ficha.
    En el modo de exploración o con una pantalla táctil, pulsa «Describir el tablero», después de las palabras del entrenador. Muestra las jugadas, las filas y las líneas como texto.
    Nada de esto cuenta como ayuda. «Amenazas» sí, porque nombra las casillas que harían cuatro en línea.
    Con el sonido activado, oyes la columna de izquierda a derecha, y una fila más alta como una nota más aguda. Azul suena suave y Amarillo zumba.
help-coach-title = El entrenador
help-coach =
    «Pista» marca una de las mejores columnas y dibuja sus líneas, y «¿Por qué?» te explica más. En «Gana 3» solo se cuentan las jugadas de quien gana, incluida la siguiente.
    «Amenazas» marca las casillas donde cada bando haría cuatro en línea. Una marca rellena está en una fila que favorece a ese bando. Una cruz sobre una columna indica quién debe evitarla. Una cruz en una casilla indica que está justo debajo de una amenaza.
    Si pierdes, «Reintentar» te lleva al momento del error. «Repaso» cuenta la historia de una partida y elige hasta tres momentos para volver a intentarlos. Suelta ahí una ficha para probar otra jugada.
help-screens-title = Para mejorar
help-screens =
    En Retos, cada reto se elige según tu puntuación. Solo cuenta como resuelto si aciertas al primer intento y sin pistas.
    El reto del día es el mismo para todo el mundo, y se va complicando de lunes a domingo.
    En Aprender hay lecciones cortas, y la última consiste en ganarle a Perfecto. En Aperturas aprendes de memoria las jugadas para lograrlo, y repites cada una justo cuando podrías olvidarla.
    En Analizar puedes pegar jugadas, enlaces y diagramas, o crear una posición. Juegas con los dos bandos.
    Un estudio conserva tus jugadas y variantes. Solo cambia con Guardar, y lo que no guardas espera en Borradores.
    Puedes dejar cualquier cosa a medias. Seguirá ahí cuando vuelvas.
help-people-title = Amigos y familia
help-people =
    Para empezar una partida por enlace, toca la cara de tu rival y luego «Con un amigo». Tras cada jugada envías un enlace y tu amigo te devuelve otro. No hay pistas hasta que termine.
    Si un enlace se abre en el navegador equivocado, cópialo y pégalo en «Con un amigo».
    «Dos jugadores» es para dos personas en un mismo dispositivo. Elige quién lleva cada color y cuántas victorias hacen falta para ganar el duelo.
    «Inicio justo» empieza una partida entre personas con cuatro fichas que no favorecen a nadie. La revancha tiene las mismas fichas, con los bandos cambiados.
    Un ayudante equilibra la partida entre dos jugadores de distinto nivel. Muestra las amenazas a uno de ellos y pregunta «¿Seguro?» antes de un despiste.
    «Jugadores», en Ajustes, da a cada persona su propio historial. Para cambiar, toca tu dibujo entre las pestañas.
help-questions-title = Preguntas
help-questions =
    ¿Qué es «A tu nivel»?
    Una partida contra un rival con tu misma puntuación. Ha aprendido de partidas de personas reales, así que puede pasar por alto una línea igual que tú. Si ganas sin ayuda, tu puntuación sube. Si pierdes, baja.
    ¿Cuántas jugadas calcula la máquina?
    Novato no calcula nada. Contando las jugadas de los dos bandos, Fácil calcula dos, Clásico cinco y Difícil ocho. Experto ve además cualquier victoria forzada de hasta catorce jugadas de quien gana. Perfecto ve hasta el final: solo puedes ganarle si empiezas en el centro y no fallas nunca.
    ¿Bloquea siempre?
    En los seis niveles, si puede ganar, gana; si no, bloquea tu línea, incluso en una partida perdida. Solo a Novato se le escapan algunas: no se fija en las diagonales.
    ¿Tiene una columna favorita?
    La central. Fácil, Clásico, Difícil y Experto dan seis puntos extra a cada ficha que está ahí. Novato y Perfecto no tienen favorita.
    ¿Por qué las partidas cambian aunque yo empiece igual?
    La máquina elige al azar entre las jugadas que le parecen igual de buenas.
    ¿Qué cuenta como línea?
    Cuatro o más fichas seguidas del mismo color: en horizontal, en vertical o en cualquier diagonal. Las líneas no salen por un borde para seguir por el otro.
    ¿Y si se llena el tablero?
    Cuarenta y dos fichas sin ninguna línea son un empate. Una línea hecha con la última ficha también gana.
    ¿Dónde se guardan mis victorias?
    En este navegador y en este dispositivo. No se sube nada a internet. Una victoria cuenta si le ganas a la máquina desde el tablero vacío, y cada partida cuenta una sola vez.
    ¿Se puede perder mi historial?
    Si borras los datos del navegador, se pierde. Safari también borra los datos de un sitio que llevas más o menos una semana sin usar, y un juego añadido a la pantalla de inicio empieza vacío. Para conservar o trasladar tu historial, pulsa Copiar mi historial en Historial y pégalo en el Historial del nuevo lugar. Exportar e Importar hacen lo mismo con un archivo.
    ¿Cómo lo instalo?
    Pulsa Instalar en Ajustes, si tu navegador lo ofrece. En un iPhone o iPad, abre el menú Compartir de Safari y elige la opción de añadir a la pantalla de inicio. En Ajustes verás cuándo se puede jugar sin conexión.

## Lessons. A diagram's text is also what a blind player hears of it.

lesson-four-in-a-row-title = Cuatro en línea
lesson-four-in-a-row-text = ¡Con cuatro en línea, ganas!
lesson-four-in-a-row-diagram = Azul gana con cuatro fichas en la fila de abajo, de la columna 3 a la 6.
lesson-four-in-a-row-task = Haz cuatro en línea.
lesson-four-in-a-row-done = ¡Cuatro en línea, muy bien!

lesson-blocking-title = Bloquear
lesson-blocking-text = ¡No dejes que Amarillo junte cuatro!
lesson-blocking-diagram = Amarillo tiene tres fichas, una sobre otra, en la columna 3. Azul debe ocupar la casilla de encima, en la fila 4.
lesson-blocking-task = Bloquea la línea amarilla.
lesson-blocking-done = ¡La bloqueaste, muy bien!

lesson-centre-title = El centro
lesson-centre-text = Una ficha en el centro puede formar parte de muchas líneas; una en el borde, solo de unas pocas. Toda línea horizontal o diagonal necesita una casilla de la columna 4. Así que, si no hay nada urgente, el centro es una buena opción para empezar, aunque no siempre sea la mejor jugada.
lesson-centre-diagram = Un tablero vacío con las seis casillas de la columna 4 marcadas. De las 69 formas de hacer cuatro en línea, 51 usan esta columna.
lesson-centre-task = Juega lo más cerca del centro que puedas.
lesson-centre-done = Bien: las fichas cercanas al centro son las que pueden formar más líneas.

lesson-open-three-title = El trío abierto
lesson-open-three-text = Tres fichas seguidas, con una casilla donde jugar a cada lado, son un trío abierto. Solo se puede bloquear un lado, así que se gana por el otro. Frénalo a tiempo: cuando Amarillo tenga dos fichas en una fila con espacio alrededor, juega junto a ellas o entre ellas.
lesson-open-three-diagram = Azul tiene las columnas 3, 4 y 5 de la fila de abajo. Amarillo puede bloquear la columna 2 o la 6, pero no las dos.
lesson-open-three-task = Haz un trío abierto o impide que lo haga Amarillo.
lesson-open-three-done = Esa es la idea: no se pueden bloquear dos lados a la vez, así que crea tríos abiertos o frénalos a tiempo.

lesson-two-threats-title = Dos amenazas
lesson-two-threats-text = Una amenaza es una casilla vacía que completaría cuatro en línea. Una sola es fácil de bloquear. Dos a la vez son demasiadas, porque Amarillo solo pone una ficha por turno. Busca una casilla donde se crucen dos de tus líneas.
lesson-two-threats-diagram = La ficha de Azul en la columna 4, fila 3 crea dos amenazas en la fila 4: una en vertical, en la columna 4, y otra en diagonal, en la columna 5. Amarillo solo puede bloquear una.
lesson-two-threats-task = Crea dos amenazas con una ficha y luego gana.
lesson-two-threats-done = Dos amenazas a la vez, y Amarillo solo podía bloquear una.

lesson-square-above-title = La casilla de encima
lesson-square-above-text = Cada ficha que sueltas permite a Amarillo jugar encima. Si esa casilla es una amenaza de Amarillo, pierdes enseguida. Antes de soltar una ficha, mira la casilla de encima.
lesson-square-above-diagram = Amarillo tiene una amenaza en la columna 5, fila 2. La columna 5 está vacía, así que, si Azul juega ahí, Amarillo juega encima y gana.
lesson-square-above-task = Encuentra una jugada segura y no juegues debajo de las amenazas de Amarillo.
lesson-square-above-done = No jugaste debajo de las amenazas de Amarillo, así que estás a salvo.

lesson-stacked-threats-title = Amenazas apiladas y el siete
lesson-stacked-threats-text = Dos amenazas en una columna, una justo encima de la otra, están apiladas. Llena la columna hasta que Amarillo tenga que bloquear la de abajo, y gana con la de arriba. Cinco fichas en forma de 7, mirando hacia cualquier lado, pueden crear dos amenazas así.
lesson-stacked-threats-diagram = Las fichas de Azul forman un 7: de la columna 2 a la 4 en la fila 3, y una diagonal que baja hasta la columna 2, fila 1. Así crea amenazas apiladas en la columna 5, filas 3 y 4.
lesson-stacked-threats-task = Gana con dos amenazas, una encima de la otra.
lesson-stacked-threats-done = Con dos amenazas en una columna, bloquear la de abajo abre la de arriba.

lesson-forcing-chains-title = Cadenas de amenazas
lesson-forcing-chains-text = Cuando tu próxima ficha puede hacer cuatro en línea, Amarillo tiene que bloquear, así que sabes dónde caerá la suya. Una cadena es una serie de estas jugadas que acaba con dos amenazas a la vez. Imagínala entera antes de jugar: los bloqueos de Amarillo pueden llenar justo las casillas que necesitas como apoyo.
lesson-forcing-chains-diagram = Azul juega en la columna 3, fila 1, y Amarillo debe bloquear en la columna 2. Luego Azul vuelve a jugar en la columna 3 y tiene dos amenazas en la fila 2, en las columnas 2 y 6.
lesson-forcing-chains-task = Crea una amenaza con cada jugada hasta ganar.
lesson-forcing-chains-done = En una cadena, cada jugada fuerza la respuesta, así que puedes planearla hasta el final.

lesson-running-out-title = Quedarse sin jugadas
lesson-running-out-text =
    Azul tiene una amenaza en la columna 7, fila 3. La casilla de debajo tiene una cruz: si Amarillo juega ahí, Azul hace cuatro.
    Nadie puede saltarse su turno, así que cuenta las casillas seguras. Quedan dos, arriba en las columnas 1 y 2. Amarillo ocupa una y Azul, la última.
    Ahora Amarillo tiene que jugar en la cruz, y Azul gana encima. Asegúrate de que la última casilla segura sea tuya.
lesson-running-out-task = Deja a Amarillo sin jugadas seguras y luego gana.
lesson-running-out-done = Cuando se acaban las jugadas seguras, alguien tiene que jugar debajo de una amenaza.

lesson-odd-and-even-title = Amenazas pares e impares
lesson-odd-and-even-text =
    Cuenta las filas desde abajo. 1, 3 y 5 son impares, y 2, 4 y 6 son pares. Empezaste tú si en tu turno los dos bandos tienen igual número de fichas.
    Cuando queda una sola columna, quien empezó se lleva sus filas impares. Aquí empezó Azul: Amarillo debe ocupar la fila 2 de la columna 7, y Azul se lleva la 3.
    Así que crea una amenaza en una de tus filas, como la de Azul en la columna 2, fila 3, y espera. Eso gana a menudo, pero no siempre.
lesson-odd-and-even-task = Crea una amenaza en una fila impar si empezaste tú, o en una par si empezó tu rival.
lesson-odd-and-even-done = Esa amenaza está en una de tus filas, así que puedes esperarla.

lesson-same-column-title = Responder en la misma columna
lesson-same-column-text =
    Azul jugó segundo y tiene una amenaza en la columna 3, fila 4. Para ganar con ella hay un plan sencillo: jugar encima de la última ficha de Amarillo.
    Si Amarillo ocupa la fila 1 de esa columna, Azul responde en la fila 2. Las casillas se llenan de dos en dos.
    Si luego Amarillo ocupa la fila 3, Azul gana en la 4. Por el camino, bloquea cuando haga falta y no juegues debajo de una amenaza si tienes una casilla segura.
lesson-same-column-task = Responde en la columna de Amarillo hasta ganar.
lesson-same-column-done = Al responder en la misma columna, las casillas se reparten de dos en dos y te tocan las de tus filas.

lesson-building-a-threat-title = Construir una amenaza
lesson-building-a-threat-text =
    Una amenaza empieza como una línea de cuatro sin fichas de Amarillo. Azul empezó y tiene dos fichas en esta: columnas 2 a 5 de la fila 3.
    Nadie llega aún a sus casillas vacías, en las columnas 2 y 5. Si Azul consigue una, la otra será una amenaza en una fila impar.
lesson-building-a-threat-task = Prepara una amenaza en una de tus filas y sigue hasta ganar.
lesson-building-a-threat-done = Una línea empezada a tiempo puede ganar la partida mucho después.

lesson-keeping-a-threat-title = Conservar una amenaza
lesson-keeping-a-threat-text =
    Azul tiene una amenaza en la columna 3, fila 3. Es fácil echarla a perder: mira la cruz de debajo.
    Si Azul juega en esa cruz, Amarillo bloquea encima y la victoria se esfuma.
    Así que deja la cruz para Amarillo y juega en otra parte. Aquí las columnas 5, 6 y 7 mantienen la victoria.
lesson-keeping-a-threat-task = Conserva tu amenaza y sigue hasta ganar.
lesson-keeping-a-threat-done = Mantuviste la victoria contra la defensa más larga.

lesson-opening-title = La apertura
lesson-opening-text =
    Quien empieza siempre puede ganar con la columna 4. Ningún otro comienzo gana seguro.
    Mientras Amarillo responda encima, sigue en el centro. Aquí solo la columna 4 mantiene la victoria.
    Si la primera ficha de Amarillo cae en la columna 2, 3, 5 o 6, el centro solo empata. Juega en la 2 o la 6, en el lado opuesto a esa ficha. Y frena siempre un trío abierto.
lesson-opening-task = Encuentra una jugada que te mantenga camino de la victoria.
lesson-opening-done = Así sigues camino de la victoria.
lesson-the-rule-title = La regla
lesson-the-rule-text =
    Una regla y unas pocas excepciones vencen a Perfecto, de la primera ficha a la última. Empiezas tú, en la columna del centro.
    En cada turno, mira primero lo urgente. Haz cuatro. Si no, bloquea, como aquí en la columna 2. Si no, crea dos amenazas a la vez, de modo que un bloqueo no baste.
    Si nada es urgente, juega encima de la última ficha de Amarillo. Aquí es la columna 3.
    Pero solo si esa casilla es segura. No lo es si está justo debajo de una amenaza, aunque sea tuya. Esas casillas llevan una cruz, como la de encima en la columna 5.
    Si encima no cabe o hay una cruz, ocupa una casilla segura de la fila 2, 4 o 6, lo más cerca posible del centro. Aquí es la columna 7.
    Si en esas filas no hay, ocupa cualquier casilla segura, lo más cerca posible del centro. Entre dos igual de cerca, vale cualquiera. Aquí es la columna 7.
    Si ninguna casilla es segura, juega debajo de una amenaza tuya, lo más cerca posible del centro. Aquí es la columna 3.
    ¿Por qué funciona? Empezaste tú, así que en la última columna te tocan las filas 1, 3 y 5. Una amenaza ahí, como esta en la columna 2, fila 3, solo tiene que esperar.
    Responder encima llena las otras columnas de dos en dos. Al final, Amarillo tiene que jugar en la cruz, y tú haces cuatro encima.
    A veces la regla no basta y haces una jugada aprendida, como aquí en la columna 3. Aperturas te las enseña. Todo esto vale contra Perfecto; tras una respuesta más débil, pide una pista.
lesson-the-rule-task = Sigue la regla hasta la última ficha.
lesson-the-rule-done = La regla bastó para ganar ese final contra un rival perfecto.

lesson-beat-perfect-title = Gánale a Perfecto
lesson-beat-perfect-text = Ahora juega una partida entera con la regla y sus excepciones. El entrenador muestra cada jugada y su porqué, y deshace cualquier otra. Luego inténtalo con menos ayuda.
lesson-beat-perfect-diagram = Un tablero vacío. Está marcada la única primera jugada que gana: columna 4, fila 1.
lesson-beat-perfect-task = Gana toda la partida con la regla y sus excepciones.
lesson-beat-perfect-done = ¡Venciste a un rival perfecto, así que prueba con menos ayuda y luego en serio contra Perfecto!
