# English, which every other catalogue follows. docs/languages.md explains the syntax.
#
# In a message about one player, $who is you, computer, blue or yellow, and $name is that player's
# `name`. Columns are 1 to 7 from the left, and rows 1 to 6 from the bottom.
#
# The coach shows one sentence at a time, so a message that is one sentence here must stay one.

## The page

app-name = Four in a Row
page-title = { $screen } · Four in a Row
page-description = Play Four in a Row against a friend or the computer, from a child’s level to perfect play. It works offline, shows you why you lost, and has lessons and a puzzle a day.
failure-no-script = Four in a Row needs JavaScript, and it is turned off in this browser. You can still read the help.
failure-no-wasm = Four in a Row needs WebAssembly, and this browser has it turned off.
failure-too-old = This browser is too old for Four in a Row. Update it, or try another one.
failure-not-loaded = The game could not be loaded. Check your connection and reload the page.
failure-crashed = Something went wrong, and the game has stopped. Reload the page to go on.
failure-reload = Reload

## Tabs: one short word each

tab-play = Play
tab-puzzles = Puzzles
tab-learn = Learn
tab-analyse = Analyse
# The player's results and past games.
tab-record = Record
tab-help = Help

## Players

# The subject of a sentence. It gets a capital where it comes first.
name = { $who ->
    [you] you
    [computer] the computer
    [blue] Blue
   *[yellow] Yellow
  }
# On its own, as in a list.
name-label = { $who ->
    [you] You
    [computer] Computer
    [blue] Blue
   *[yellow] Yellow
  }
# This is $whose: the player whom a verdict is about.
name-for = { $who ->
    [you] for you
    [computer] for the computer
    [blue] for Blue
   *[yellow] for Yellow
  }
name-for-player = for { $player }
# This is $square.
square = column { $column }, row { $row }

## Levels

level-name = { $level ->
    [match] Even match
    [beginner] Beginner
    [easy] Easy
    [classic] Classic
    [hard] Hard
    [expert] Expert
   *[perfect] Perfect
  }
# Each opponent speaks for itself, in its own manner.
level-blurb = { $level ->
    [match] I am as strong as you, and I slip up as people do.
    [beginner] I am new here too, and diagonals confuse me!
    [easy] No hurry. I only think about your next move.
    [classic] I look five moves ahead, the good old way.
    [hard] I look eight moves ahead, so watch your step.
    [expert] I see long traps coming, but I can be beaten.
   *[perfect] I never make a mistake. Can you say the same?
  }
level-beaten = { $level }, beaten.

## The status line: it wraps after about 16 letters, and has no full stop

status-press-start = Press Start
status-turn = { $who ->
    [you] Your turn
    [computer] Thinking
    [blue] Blue’s turn
   *[yellow] Yellow’s turn
  }
status-to-move = { $who ->
    [you] Your move
    [computer] Computer to move
    [blue] Blue to move
   *[yellow] Yellow to move
  }
status-won = { $who ->
    [you] You win
    [computer] Computer wins
    [blue] Blue wins
   *[yellow] Yellow wins
  }
status-draw = Draw
status-lost = You lose
status-send = Send your move
status-sent = Their turn
status-whose = Choose a player
status-turn-of = { $player }’s turn
status-won-by = { $player } wins
status-stalled = Thinking stopped
status-review = Review
status-review-of = { $status } · review
status-example = Example · { $status }
status-exercise-turn = Your turn
status-wrong = Not that one
status-checking = Checking
status-right = Good move
status-solved = Solved
status-loading = One moment
status-all-done = All done
status-round-over = Done for now
status-no-puzzles = No puzzles yet
status-setup = Set up a position

## Buttons in the row under the board: with an icon, at most about 9 letters

button-undo = Undo
button-redo = Redo
button-hint = Hint
button-review = Review
button-share = Share
button-more = More
button-first = First
button-back = Back
button-forward = Next
button-last = Last
button-close = Close
button-clear = Clear
button-cancel = Cancel
button-read-lesson = Lesson
button-summary = Summary
button-games = Games

## Wide buttons in that row: at most two short words

button-start = Start
button-new-game = New game
button-try-again = Try again
button-next-moment = Next moment
button-close-example = Close example
button-next-puzzle = Next puzzle
button-more-puzzles = More puzzles
button-skip = Skip
button-skip-ahead = Skip ahead
button-next-exercise = Next exercise
button-next-lesson = Next lesson
button-all-lessons = All lessons
button-done = Done
button-do-the-rest = Do the rest
button-from-memory = From memory
button-mirror = Now mirrored
button-go-on = Go on
button-next-opening = Next opening
button-all-openings = All openings
button-send = Send link
button-send-again = Send again
button-rematch = Rematch

## Other buttons

button-back-to-game = Back to my game
button-restore-game = Bring the game back
button-try-level = Try { $level }
button-even-match = Play an even match
button-play-perfect = Play Perfect
button-add-mistakes = Add to my mistakes
button-threats = Threats
# Beside the coach’s sentence: one short word.
button-why = Why?
button-coach = Coach
button-analyse = Analyse this
button-play-on = Play on
button-step-through = Step through it
button-fill = Fill the board
button-best-line = Show the best line
button-each-reply = See each reply
button-play-out = Play it out
button-try-it = Try it
button-open = Open
button-save = Save
button-save-as = Save as new
button-rename = Rename
button-undo-discard = Bring the draft back
button-start-again = Start again
button-set-up = Set up a position
button-promote = Make main line
button-delete-line = Delete from here
button-new-board = New board
button-show-more = Show more
button-export = Export
button-export-all = Export all players
button-new-match = New match
button-copy-record = Copy my record
button-copy-all = Copy all players
button-add-record = Add to my record
button-share-file = Share the file
button-bring-record = Bring my record in
button-verdicts-off = Turn verdicts off
button-resign = Resign
button-resign-yes = Yes, resign
button-keep-playing = Keep playing
button-think-again = Think again
button-drop-anyway = Drop it
button-import = Import
button-reset = Reset
button-install = Install
button-update = Update
button-retry = Retry
button-dismiss = Dismiss
link-lesson = Lesson: { $title }
invite-daily = Today’s puzzle

## The board

board-drops = Drop a disc
board-drop = Drop in column { $column }
slot = { $content ->
    [blue] Column { $column }, row { $row }: blue
    [yellow] Column { $column }, row { $row }: yellow
   *[empty] Column { $column }, row { $row }: empty
  }
# Above a column: a word of at most 6 letters, and under it $moves, which may be empty.
label-short = { $result ->
    [wins] Win { $moves }
    [loses] Lose { $moves }
   *[draws] Draw
  }
label-spoken = { $result ->
    [wins] wins { $whose }
    [loses] loses { $whose }
   *[draws] draws { $whose }
  }
label-spoken-exactly = { $result ->
    [wins] wins in { $moves } { $whose }
   *[loses] loses in { $moves } { $whose }
  }
label-spoken-moves = { $moves ->
    [1] 1 move
   *[other] { $moves } moves
  }
label-legend = The labels say how each column ends { $whose } with best play, and in how many moves.
habit-short = { $percent }%
habit-spoken = { $kind ->
    [trap] { $verdict }, played { $percent } times in 100, sets the best trap
   *[plain] { $verdict }, played { $percent } times in 100
  }
habit-legend = The percentages estimate how often people play each column.
habit-trap = ⚑ Column { $column } sets the best trap: { $percent } in 100 replies go wrong.
rows-legend = { $colour ->
    [blue] Blue went first, so the odd rows suit Blue and the even rows Yellow.
   *[yellow] Yellow went first, so the odd rows suit Yellow and the even rows Blue.
  }
crosses-legend = A cross marks a square right under a threat. It is not safe.
# What is drawn over the board, for a screen reader. $from and $to are each a $square.
drawn-line = { $kind ->
    [four] The winning line runs from { $from } to { $to }.
    [ring] Marked: the four squares from { $from } to { $to }.
    [blue] A blue line is drawn from { $from } to { $to }.
   *[yellow] A yellow line is drawn from { $from } to { $to }.
  }
drawn-squares = { $kind ->
    [cross] Not safe, with a cross: { $squares }.
    [star] An arrow points at { $squares }.
    [blue] Blue’s threats: { $squares }.
    [yellow] Yellow’s threats: { $squares }.
   *[ring] Marked: { $squares }.
  }
list-squares = { $first }; { $next }
drawn-ghost = Number { $number }, { $colour }: { $square }.
moves-title = Moves
moves-none = Tap a column to drop a disc. The first to get four in a line wins: across, up or diagonally.
move-name = Move { $number }, { $player }, column { $column }
move-variation = variation
move-count = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
  }

## Spoken by a screen reader

announce-drop = { $player }: column { $column }, row { $row }.
announce-status = { $status }.
announce-column-full = Column { $column } is full.
announce-refused = No disc was dropped.
announce-held = Column { $column }. Press again to drop.
announce-new-game = New game.
announce-undone = Move taken back.
announce-redone = Move restored.
announce-resumed = Back at your game.
announce-opened = Position opened.
announce-promoted = This is now the main line.
announce-deleted = Moves deleted. Undo brings them back.
announce-player = { $player } is playing.
announce-first-rating = Your first rating is { $rating }. Your opponent has the same.
announce-asking = Tab to a drop button, and press B to hear the board, M the last moves, R a row, L the lines there, and C the coach. In browse mode or by touch, use the button “Describe the board”.
announce-example = That board is only an example. “Try it” opens the exercise.
spoken-content = { $content ->
    [blue] blue
    [yellow] yellow
   *[empty] empty
  }
spoken-own-colour = { $colour ->
    [blue] You are blue.
   *[yellow] You are yellow.
  }
spoken-empty-board = The board is empty.
spoken-from-bottom = From the bottom:
spoken-column = Column { $column }: { $discs }.
spoken-landing = { $kind ->
    [cross] { $discs }. Lands in row { $row }, on a cross.
   *[plain] { $discs }. Lands in row { $row }.
  }
spoken-row = { $kind ->
    [both] Row { $row }: blue in { $blue }; yellow in { $yellow }.
    [blue] Row { $row }: blue in { $blue }.
    [yellow] Row { $row }: yellow in { $yellow }.
   *[empty] Row { $row }: empty.
  }
spoken-square = Column { $column }, row { $row }.
spoken-here = here
spoken-line = { $kind ->
    [across] Across: { $squares }.
    [upright] Upwards: { $squares }.
    [rising] Rising to the right: { $squares }.
   *[falling] Falling to the right: { $squares }.
  }
spoken-no-lines = No disc is in the lines through this square.
spoken-move = Move { $number }. { $drop }
spoken-no-moves = No moves yet.
describe-open = Describe the board
describe-moves = Last moves
describe-board = Whole board
describe-rows = Rows
describe-lines = Lines through each square where a disc would land

## Play

# These share one narrow row with the opponent’s name.
play-you-are-blue = You: Blue
play-you-are-yellow = You: Yellow
play-wins = Wins
play-rating = Rating
play-level = Level
play-opponent = Opponent
play-two-players = Two players
play-two-players-blurb = Take turns on this device.
picker-title = Who do you want to play?
picker-open = Opponent: { $opponent }
# Small print above an opponent who is chosen for the next game.
picker-next = Next game
welcome-question = How well do you know the game?
# These three share one narrow row.
welcome-answer = { $kind ->
    [new] New to the game
    [played] Played before
   *[good] Good at it
  }
# A link, on one line.
welcome-suggestion = { $kind ->
    [new] Begin with a picture lesson
    [played] Warm up with a puzzle
   *[good] Learn to beat Perfect
  }
play-paused = Press Play on when you are ready for the computer’s move.
play-next-level = This game stays against { $level }, and your next one is against { $next }.
play-next-opponent = This game keeps its opponent, so your choice is for the next one.
origin-shared = Shared game
origin-practice = Practice
result-first-win = Your first win against { $level } earns a star!
result-beat-perfect = You beat Perfect with no help at all, and the crown is yours!
message-perfect = Four in a Row: I beat perfect play with no help! 👑
result-beat-perfect-helped = You beat Perfect with help, so now try it without to win the crown!
result-shared = A shared game does not add to your wins.
result-practice = A practice game does not add to your wins.
resign-question = Do you want to give up and lose this game?
rating-cost = A hint, Undo or other help makes this game unrated.
rating-helped = You had help, so this game does not change your rating.
rating-verdicts-on = Verdicts are on, so this game will not change your rating.
rating-forfeit = You took help when the computer was about to win, so your rating counts this game as lost.
rating-set-aside = The computer was about to win that game. Your rating counts it as lost, unless you go back and finish it without help.
rating-change-provisional = Your game rating: { $before } → { $after } (provisional).
rating-first-ending = Your rating counts only the first ending of this game.
rating-change = Your game rating: { $before } → { $after }.
rating-same = Your game rating stays at { $rating }.
today-title = Today
today-due-openings = Openings to repeat
today-streak = Streak: { $days }
today-next = Next: { $task }
today-finish = Done for today
today-done = Done for today ✓
today-due = To repeat: { $count }
today-new-opening = New opening

## Two players at one device

duel-length-label = Length of the match
duel-length = { $wins ->
    [1] One game
   *[other] First to { $wins }
  }
duel-draws = Draws: { $draws }
duel-under-way = Any change here starts a new match.
duel-guest = Guest
duel-guest-name = { $colour ->
    [blue] Blue guest’s name, if you like
   *[yellow] Yellow guest’s name, if you like
  }
duel-match-won = { $player } wins the match!
duel-next-start = { $player } starts the next game.
duel-ending-stands = The earlier result counts until this game ends again.
fair-start = Fair start
fair-start-note = The first discs were picked at random, and give both sides the same chances.
helper-label = A helper for one player
helper-name = { $kind ->
    [none] No helper
    [basic] Helper
   *[strong] Strong helper
  }
helper-does = { $kind ->
    [basic] It marks threats, and asks before you miss a four, miss a block or play under a threat.
   *[strong] It marks threats, and asks before you miss a four, miss a block, play under a threat or allow two threats.
  }
helper-suggestion = { $kind ->
    [basic] Going by your ratings, a helper for { $player } makes the game fairer.
   *[strong] Going by your ratings, a strong helper for { $player } makes the game fairer.
  }
helper-for = Helper for { $player }
helper-sole = Hint and Undo only for { $player }
helper-in-score = helper
helper-sure = Sure? { $reason }
helper-four = You can make four in column { $column }.
helper-block = { $player } could make four in column { $column }.
helper-under = { $player } could make four on top of your disc.
helper-two-threats = { $player } could play column { $column } and make two threats at once.

## Games by link

friend-title = Play a friend
friend-blurb = Send each move as a link.
friend-another = Start another game
friend-unnamed = Friend
friend-against = Against { $friend }
friend-tally = { $friend }, by link: you won { $wins }, lost { $losses }, drew { $draws }
friend-begin = Drop a disc and send the link to a friend, who moves and sends you one back.
friend-you-start = You start this game, so drop a disc and then send the link.
friend-moved = Your friend played column { $column }, so drop a disc and send a link back.
friend-invite = Your friend starts this time, so send them the link.
friend-send = Send the link to your friend.
friend-may-undo = Until you do, Undo takes your move back.
friend-send-ending = Send the link, so that your friend sees how the game ended.
friend-wait = When your friend’s link comes back, open it or paste it below.
friend-over = In a rematch, the other side starts.
friend-ended-elsewhere = This game was finished in another browser, so its last moves are not here.
friend-rematch-waits = Your friend wants a rematch, so press Rematch to play it.
friend-both-resigned = You both resigned, so it is a draw.
friend-which-side = Say which colour you played, and this game will count in your score.
friend-my-side = { $colour ->
    [blue] I am Blue
   *[yellow] I am Yellow
  }
friend-whose = Who is this link for?
friend-disputed = This game has two versions. Agree with your friend which one to play on.
friend-other-way = The other version ({ $moves })
friend-two-ways = one of two versions
friend-state = { $kind ->
    [turn] Your turn
    [send] Send your move
    [wait] Their turn
    [over] Finished
    [win] You won
    [loss] You lost
   *[draw] Draw
  }
friend-link-label = Link for your friend
friend-paste = Paste a link here
friend-own-name = Your name
friend-own-name-use = Goes in the link
friend-their-name = Your friend’s name
friend-their-name-use = Only for you
friend-own-link = That is your own link. It is for your friend to open.
friend-address = { $colour ->
    [blue] You are Blue here. If a friend sent you this address, press “I am Yellow”.
   *[yellow] You are Yellow here. If a friend sent you this address, press “I am Blue”.
  }
friend-other-answer = This link is not from the game that you began with this invitation. It may be somebody else’s.
friend-old-link = That is an older link. This is the game as it stands now.
friend-played-elsewhere = This link has a move of yours that was not made in this browser. Check that it is right.
friend-contradiction = This link does not match the moves known here. Both versions are kept.
friend-not-here = That game is not kept here. Open your friend’s latest link to go on with it.
friend-not-yours = This player does not have that game. Switch to the one who plays it, or open your friend’s latest link.
friend-no-link = It has no link to a game with a friend.
friend-link-damaged = It has been cut short or changed. Ask your friend to send it again.
friend-link-newer = It comes from a newer version of the game. Reload the page, and open it again.
# These five go into a chat, above the board and the link. $colour is the reader's.
message-move = { $colour ->
    [blue] Four in a Row: I played column { $column }. Your turn, with 🔵
   *[yellow] Four in a Row: I played column { $column }. Your turn, with 🟡
  }
message-win = Four in a Row: that makes four! Rematch?
message-draw = Four in a Row: it is a draw. Rematch?
message-resign = Four in a Row: I resign, so you win. Rematch?
message-rematch = Four in a Row: rematch! You start.
friends-title = Games by link
friends-under-way = Under way
friends-finished = Finished
friends-none = No game is under way. Start one, or paste a link that a friend has sent you.
friends-waiting = Friends waiting for you: { $count }
friends-delete = Delete this game: { $friend }
friends-rename = Name this friend: { $friend }
friends-deleted = Game deleted.

## The players of one device. $player is a name.

players-title = Players
player-unnamed = Player { $number }
players-switch = { $player }: switch player
players-who = Who is playing?
players-help = Each player has their own wins, games, puzzles, lessons and settings. A name can have up to { $limit } characters.
players-name = Name
players-add = Add player
players-full = This device has { $limit } players, which is the most it can have.
players-current = Playing now
players-new-name = New name
players-picture = Picture
picture-name = { $kind ->
    [star] Star
    [cat] Cat
    [fish] Fish
    [flower] Flower
    [rocket] Rocket
    [moon] Moon
    [heart] Heart
   *[tree] Tree
  }
players-delete = Delete this player
players-delete-question = Delete { $player }, with all their games, progress and studies? This cannot be undone. To keep a copy, press Export first.
players-delete-for-good = Delete
player-deleted = { $player } has been deleted. Now { $other } is playing.
player-switched-by-link = This game is { $player }’s, so { $player } is playing now.
players-not-saved = That did not work, because this browser’s storage is blocked or full.
name-empty = Type a name first.
name-too-long = That name is too long. It can have up to { $limit } characters.
name-taken = There is already a player called { $player }.

## The coach: hints. A number of moves counts the winner's own moves.

hint-looking = Looking for the best move…
hint-without-book = The full hint is still on its way.
hint-completes = Column { $column } makes four.
hint-must-block = Block column { $column }, or four will be made there.
hint-avoid = Stay out of column { $column }: the other side would make four on top.
hint-trap = Column { $column } sets the best trap: { $percent } in 100 opponents answer wrongly, most often with column { $error }, and let you back into the game.
why-trap = Only a perfect opponent is sure to win from here, so set a trap.
people-beware = { $result ->
    [draws] Avoid column { $column }: about { $percent } in 100 people play it here, and it only draws.
   *[loses] Avoid column { $column }: about { $percent } in 100 people play it here, and it loses.
  }
defence-trap = { $kind ->
    [quick] Play column { $column }: about { $percent } in 100 people answer column { $error }, and then column { $answer } wins in { $moves } moves.
    [wins] Play column { $column }: about { $percent } in 100 people answer column { $error }, and then column { $answer } wins with best play.
    [goes-on] Play column { $column }: about { $percent } in 100 people answer column { $error }, and then column { $answer } is your best chance.
   *[draws] Play column { $column }: about { $percent } in 100 people answer column { $error }, and then column { $answer } holds a draw.
  }
verdict-wins = { $moves ->
    [1] Column { $column } wins { $whose } at once.
   *[other] Column { $column } wins { $whose } in { $moves } moves.
  }
verdict-wins-surely = Column { $column } wins { $whose }.
verdict-with-square = { $result ->
    [wins] Column { $column } wins { $whose }, but only by taking { $square } as soon as a disc can land there.
   *[draws] Column { $column } holds a draw { $whose }, but only by taking { $square } as soon as a disc can land there.
  }
verdict-draws = Column { $column } holds a draw { $whose }.
verdict-loses = { $moves ->
    [1] Column { $column } loses { $whose } on the next move.
   *[other] Column { $column } loses { $whose } in { $moves } moves against perfect play.
  }
verdict-lasts = Column { $column } is the best try { $whose }.
verdict-only-hold = Column { $column } is the one move that does not lose.
verdict-safe-for-now = Column { $column } is safe for now.
reason-four = It makes four.
reason-blocks = It blocks a line of four.
reason-two-threats = It makes two threats at once, and only one can be blocked.
reason-stacked = It makes two threats, one above the other, and blocking the lower one opens the upper one.
reason-leaves-threat = It leaves a threat open in column { $column }.
reason-under-threat = It lets the other side make four on top.
why-chain = It starts a chain of { $moves } moves. Each one makes a threat that must be blocked, until a block is not enough.
why-plan-after-forcing = The numbers show the first moves of both sides.
plan-new-threat = That makes a threat at { $square }.
plan-old-threat = Wait for the threat at { $square }.
plan-aim = Aim for the marked four.
plan-odd-row = { $who ->
    [you] You went first, so odd rows like that one suit you.
   *[other] { CAPITALIZE($name) } went first, and odd rows suit whoever did.
  }
plan-even-row = { $who ->
    [you] You went second, so even rows like that one suit you.
   *[other] { CAPITALIZE($name) } went second, and even rows suit whoever did.
  }
plan-grab = Take { $square } as soon as a disc can land there.
rule-step = { $kind ->
    [start] Start in the middle, in column { $column }.
    [four] Make four in column { $column }.
    [block] Block column { $column }.
    [two-threats] Make two threats at once with column { $column }.
    [grab] Take the marked square now, in column { $column }.
    [on-top] Play on top of the last disc, in column { $column }.
    [even-row] Take the safe square in row 2, 4 or 6 that is nearest the middle: column { $column }.
    [safe-square] Rows 2, 4 and 6 have no safe square, so take the safe square nearest the middle: column { $column }.
   *[under-threat] No square is safe, so play under a threat of your own: column { $column }.
  }
rule-urgent = The rule: make four, or else block, or else make two threats at once, so that one block is not enough.
rule-grab = Otherwise take { $square }, if a disc can land there.
rule-same-column = Otherwise play on top of the last disc, if that is safe. If not, take a safe square in row 2, 4 or 6, or else any safe square, as near the middle as you can.
rule-even-rows = Otherwise take a safe square in row 2, 4 or 6, on top of the last disc if you can. If there is none, take any safe square.
rule-safe = A square is safe if no threat is right above it, not even your own. With no safe square, play under your own threat. Play under the other side’s only to make four or block.
exception-title = An exception to the rule.
exception-reason = { $kind ->
    [two-threats] { $tried } would let { $name } make two threats at once, so { $advice }.
    [threat] { $tried } would let { $name } make a threat at { $square }, so { $advice }.
    [spoils] { $tried } would let { $name } take { $square } and spoil the marked line, so { $advice }.
   *[takes] { $tried } would let { $name } take { $square }, so { $advice }.
  }
exception-remember = Remember this position: { $advice }.
# These two are $tried, and the next two $advice.
exception-on-top = Playing on top
exception-column = The rule’s column { $column }
exception-play = play column { $column }
exception-look = find another move
plan-runs-out = { $who ->
    [you] Even with the longest defence, you run out of safe moves.
   *[other] Even with the longest defence, { $name } runs out of safe moves.
  }
plan-ends = { $who ->
    [you] Against the longest defence, you make four at { $square }.
   *[other] Against the longest defence, { $name } makes four at { $square }.
  }
why-cases = Every reply has a winning answer.
case-if = After column { $replies }, play { $answer }.
case-otherwise = Otherwise play { $answer }.
case-always = Whatever it is, play { $answer }.
# These two are $answer.
case-column = column { $column }
case-on-top = on top
# These two join the columns in $replies.
list-or = { $first } or { $last }
list-comma = { $first }, { $rest }
why-line = The numbers show one way to go on, towards four at { $square }.
why-only-win = No other column wins.
why-only-hold = Every other column loses.
why-stops-two-threats = { $who ->
    [you] Most columns would let you make two threats at once.
   *[other] Most columns would let { $name } make two threats at once.
  }
why-stops-chain = { $who ->
    [you] Most columns would let you start a winning chain of threats.
   *[other] Most columns would let { $name } start a winning chain of threats.
  }
why-stays-out = Most columns would put the disc right under a threat.
why-danger = { $who ->
    [you] You have a threat waiting at { $square }.
   *[other] { CAPITALIZE($name) } has a threat waiting at { $square }, so stay out from under it.
  }
why-lost = { $moves ->
    [1] But the other side can still make four next move.
    [2] But the other side can still win in 2 moves.
   *[other] A perfect opponent would still win in { $moves } moves, but one mistake can turn the game.
  }

## The coach: the first step of a hint in an exercise

idea-four = Three of your discs need just one more.
idea-block = Look for a line that the other side could finish next move.
idea-two-threats = Look for one disc that makes two threats at once.
idea-stacked = Look for two threats in one column, one above the other.
idea-chain = Make a threat that must be blocked, and then another.
idea-force-then-wait = Force a block first, so that you can win by waiting.
idea-wait = Find the move after which you can win by waiting.
idea-opening = Look for a square that many lines of four can use.
idea-on-top = Nothing is urgent, so look at the square on top of the last disc.
idea-not-on-top = There is no safe square on top of the last disc, so think of what the rule says next.
idea-build = Build towards a threat that cannot be blocked yet.
idea-keep = Wait for your threat on the marked square, and do not play right under it while you have another safe move.
idea-defend = Ask what the other side would do next, and which squares you must not open.

## The coach: threats and examples

threat-at = { $who ->
    [you] You have a threat at { $square }, so watch the square under it.
   *[other] { CAPITALIZE($name) } has a threat at { $square }, so watch the square under it.
  }
threat-now = { $who ->
    [you] You can make four at { $square } unless it is blocked.
   *[other] { CAPITALIZE($name) } can make four at { $square } unless it is blocked.
  }
threat-stay-out = { $who ->
    [you] You must stay out of column { $column }.
   *[other] { CAPITALIZE($name) } must stay out of column { $column }.
  }
threat-none = Nobody has a threat yet.
example-chain = Go through the numbered discs one at a time.
example-fill = One side follows the plan, and the other holds out for as long as it can.
example-line = Both sides play best moves in this example, which is not the only way.
example-case = Suppose the reply is column { $column }.
example-must-block = { $who ->
    [you] You must block column { $column }.
   *[other] { CAPITALIZE($name) } must block column { $column }.
  }
example-no-safe-move = { $who ->
    [you] Now every move that you have loses at once.
   *[other] Now every move that { $name } has loses at once.
  }

## The coach: slips. Each follows a sentence that says who played which column.

slip-name = { $kind ->
    [missed-win] Missed win
    [missed-block] Missed block
    [under-threat] Played under a threat
    [allowed-two-threats] Allowed two threats
    [allowed-chain] Allowed a chain
    [gave-up-threat] Gave up a threat
   *[left-no-safe-move] No safe move left
  }
slip-missed-four = { $who ->
    [you] That is a missed win: you could have made four in column { $column }.
   *[other] That is a missed win: { $name } could have made four in column { $column }.
  }
slip-missed-win = { $who ->
    [you] That is a missed win: with column { $column } you could have forced four in { $moves } moves.
   *[other] That is a missed win: with column { $column } { $name } could have forced four in { $moves } moves.
  }
slip-missed-block = { $who ->
    [you] That is a missed block: you can now make four in column { $column }.
   *[other] That is a missed block: { $name } can now make four in column { $column }.
  }
slip-under-threat = { $who ->
    [you] That is right under a threat: you can now make four on top.
   *[other] That is right under a threat: { $name } can now make four on top.
  }
slip-two-threats = { $who ->
    [you] That allows two threats: you can make both with column { $column }, and one block will not stop them.
   *[other] That allows two threats: { $name } can make both with column { $column }, and one block will not stop them.
  }
slip-chain = { $who ->
    [you] That allows a chain: you can now make threat after threat, and win.
   *[other] That allows a chain: { $name } can now make threat after threat, and win.
  }
slip-gave-up-threat = { $who ->
    [you] That is right under your own threat, so it can be blocked and the win is gone.
   *[other] { CAPITALIZE($name) } plays right under their own threat, so it can be blocked and the win is gone.
  }
slip-no-safe-move = { $who ->
    [you] After the reply, you have only squares under threats left to play.
   *[other] After the reply, { $name } has only squares under threats left to play.
  }

## Exercises

goal-win = Find the move that wins.
goal-quick-win = Find the quick win.
goal-hold = Find a move that does not lose.
goal-block = Block the threat.
goal-survive = Find the one move that does not lose.
goal-last = Find a move that holds out longer.
goal-too-late = By move { $number } it was too late, so try from here.
goal-mend = Find a better move than column { $column }, which you played here.
exercise-see-squares = The marked squares are the ones that matter.
exercise-see-columns = Look at columns { $first } to { $last }.
wrong-tried = You tried column { $column }.
wrong-missed-win = Column { $column } misses a quick win.
wrong-slow = Column { $column } still wins, but there is a quicker way.
wrong-other = Column { $column } is playable, but press Hint to see what to look for here.
consequence = { $kind ->
    [chain] Column { $column } lets the other side start a chain of threats with column { $reply }.
    [threat] Column { $column } lets the other side play column { $reply } and get a threat at { $square }.
    [block] Column { $column } threatens four too early: the other side just blocks at { $square }.
    [wait] Column { $column } lets the other side play column { $reply } and wait for the threat at { $square }.
    [first] Column { $column } lets the other side take the key square first, at { $square }.
    [on-top] Column { $column } lets the other side play on top, and the square at { $square } is too good to give away.
   *[takes] Column { $column } lets the other side take { $square }, so look at who needs that square.
  }
consequence-wins = With best play that wins { $whose }.
consequence-draws = With best play it is then only a draw.
wrong-again = Try another column.
wrong-better = That is better, but there is a move that wins.

## Review

review-scoring = Looking at every move: { $scored } of { $total }…
review-judging = Judging the move…
review-empty-board = With perfect play from the empty board, whoever starts wins.
review-players = Blue: { $blue } · Yellow: { $yellow }
review-given-disc = This disc was part of the fair start, so nobody chose it.
review-move = { $who ->
    [you] Move { $number }: you played column { $column }.
   *[other] Move { $number }: { $name } played column { $column }.
  }
review-trying = This tries column { $column } { $whose }.
review-theory = In theory column { $column } was stronger, but nobody could work that out at the board.
review-would-win = Column { $column } would have won { $whose }.
review-would-win-in-theory = With perfect play from there on, column { $column } would have won { $whose }.
review-would-hold = Column { $column } would have held a draw.
review-instead = Column { $column } would have avoided that.
review-built = { $who ->
    [you] The move that was played gave you time to build the marked line, and to win at { $square }.
   *[other] The move that was played gave { $name } time to build the marked line, and to win at { $square }.
  }
review-keeps-win = { $who ->
    [you] You can still force a win.
   *[other] { CAPITALIZE($name) } can still force a win.
  }
review-keeps-draw = With best play it is still a draw.
review-already-lost = { $who ->
    [you] You could already force a win before this move.
   *[other] { CAPITALIZE($name) } could already force a win before this move.
  }
score-blocks = Threats blocked: { $made } of { $total }
score-fours = Chances to make four taken: { $made } of { $total }
score-errors = Moves that gave away a win or a draw: { $count }
review-moments = Moments to learn from
review-added = Added to your mistakes, under Puzzles: { $count }.
review-side = Whose moves to look at
review-line = For a better move { $number }, learn { $opening }
review-moment = Move { $number } · { $player }
review-against = Against { $level }
mark-error = Turning point
mark-opening = Lost in the opening
graph-label = Who stood to win, move by move
# Beside the graph's upper and lower half: at most about 14 letters.
graph-ahead = { $who ->
    [you] You ahead
    [computer] Computer ahead
    [blue] Blue ahead
   *[yellow] Yellow ahead
  }
standing-move = Move { $number } of { $total }.
standing-draw = With best play it is a draw.
standing-wins = { $who ->
    [you] You can force a win.
   *[other] { CAPITALIZE($name) } can force a win.
  }
story-threat = { $who ->
    [you] You made a threat on { $square } at move { $number }.
   *[other] { CAPITALIZE($name) } made a threat on { $square } at move { $number }.
  }
story-unblocked = { $who ->
    [you] You did not block a threat at move { $number }.
   *[other] { CAPITALIZE($name) } did not block a threat at move { $number }.
  }
story-missed-four = { $who ->
    [you] You could have made four at move { $number }.
   *[other] { CAPITALIZE($name) } could have made four at move { $number }.
  }
story-two-threats = { $who ->
    [you] After move { $number } you had two threats at once.
   *[other] After move { $number } { $name } had two threats at once.
  }
story-stacked = { $who ->
    [you] After move { $number } you had two threats, one above the other.
   *[other] After move { $number } { $name } had two threats, one above the other.
  }
story-chain = { $who ->
    [you] From move { $number } on, you made a threat with every move.
   *[other] From move { $number } on, { $name } made a threat with every move.
  }
story-ran-out = { $who ->
    [you] You ran out of safe moves at move { $number }.
   *[other] { CAPITALIZE($name) } ran out of safe moves at move { $number }.
  }
story-under-threat = { $who ->
    [you] You played right under a threat at move { $number }.
   *[other] { CAPITALIZE($name) } played right under a threat at move { $number }.
  }
story-last-chance = { $who ->
    [you] Your last chance was move { $number }.
   *[other] { CAPITALIZE($name) } had a last chance at move { $number }.
  }
story-theory = { $who ->
    [you] Your last chance came in the opening: column { $column } at move { $number }.
   *[other] { CAPITALIZE($name) } had a last chance in the opening: column { $column } at move { $number }.
  }
story-never-slipped = { $who ->
    [you] You could force a win from the first move, and never let it go.
   *[other] { CAPITALIZE($name) } could force a win from the first move, and never let it go.
  }
story-moment = The move to look at first is move { $number }.
story-draw = The board filled up with no four in a row.
story-last-win = { $who ->
    [you] The last chance to force a win was yours, at move { $number }.
   *[other] { CAPITALIZE($name) } had the last chance to force a win, at move { $number }.
  }
story-unfinished = { $moves ->
    [one] This game is not over after { $moves } move.
   *[other] This game is not over after { $moves } moves.
  }
story-resigned = { $who ->
    [you] You resigned.
   *[other] { CAPITALIZE($name) } resigned.
  }

## Puzzles

# These three share one narrow row.
puzzles-rated = Rated
puzzles-daily = Daily
puzzles-mistakes = Mistakes
puzzles-daily-title = Daily puzzle
puzzles-mistakes-title = Your mistakes
puzzles-missed-title = Missed puzzles
puzzles-yours = Your puzzles
puzzles-theme = Puzzle theme
puzzles-any-theme = Any
puzzles-difficulty = Difficulty
difficulty-name = { $kind ->
    [easier] Easier
    [harder] Harder
   *[normal] Normal
  }
puzzles-hide-rating = Hide my rating
puzzles-rating = Puzzle rating: { $rating }
puzzles-tally = Solved at the first try: { $solved } of { $tried }
puzzles-none = You have tried every puzzle of this theme, so choose another one below.
puzzles-missed-none = There are no more missed puzzles to go through.
puzzles-left-open = Still to solve, when you are ready: { $count }.
puzzles-not-a-puzzle = These moves make no puzzle with one clear answer, so they have opened in analysis.
puzzle-last-move = Yellow played column { $column }.
puzzle-cost = Help or a wrong move lowers your rating.
puzzle-seen = You have seen this one elsewhere, so it is not rated.
puzzle-theme-was = Theme: { $theme }.
puzzle-rating-change = Your rating: { $before } → { $after }.
theme-name = { $theme ->
    [finish] Finish
    [block] Block
    [two-threats] Two threats
    [stacked-threats] Stacked threats
    [chain] Forcing chain
    [stay-out] Stay out from under
    [only-defence] The only defence
    [odd-threat] Odd threat
   *[even-threat] Even threat
  }
daily-share = Four in a Row puzzle, { $date }
daily-streak = { $days ->
    [one] Streak: { $days } day.
   *[other] Streak: { $days } days.
  }
daily-streaks = Daily streak: { $current } (best: { $best })
daily-no-streak = Only a puzzle solved on its own day adds to your streak.
daily-finish-yesterday = Finish yesterday’s
calendar-title = Other days
calendar-earlier = Month before
calendar-later = Month after
calendar-solved = { $date }, solved
calendar-solved-late = { $date }, solved on another day
mistakes-tally = Mistakes put right: { $mended } of { $found }
mistakes-searching = Looking through your latest games…
mistakes-none = Slips from your games against the computer turn up here, until you solve them twice in a row.
mistake-starts-again = You used a hint or made a wrong move, so this one comes back tomorrow.
history-title = Puzzle history
history-none = Every puzzle that you try is kept here.
history-help = Pick one to play it again. That does not change your rating.
history-missed-means = A puzzle counts as missed if you used a hint or made a wrong move.
history-themes = Your themes
history-tried = Puzzles that you have tried
history-missed = Go through the missed ones ({ $count })
history-practise = Practise: { $theme }
history-strongest = Your strongest theme: { $theme }.
history-weakest = Your weakest theme: { $theme }.
history-solved = Solved
history-not-solved = Missed
history-mended = Solved later

## Learn

learn-progress = Lessons finished: { $done } of { $total }
learn-solved = { $solved } of { $total } solved
learn-exercises = Exercises
learn-page = Step { $number } of { $total }
learn-exercise = Exercise { $number }
learn-exercise-solved = Exercise { $number }, solved
learn-skip-cost = A skipped exercise stays unsolved. The lesson is finished only when you have solved them all.
learn-next = Next up
learn-done = Done
# Under the last stop of the path, which starts a real game against Perfect.
learn-goal = The real thing, with no help
# For a child of seven.
learn-follow-arrow = Follow the arrow to column { $column }!
chapter-tactics = First steps and tactics
chapter-middle-game = The middle game
chapter-opening = The way to beat Perfect
guide-label = How much help
# These three share one narrow row.
guide-moves = Every move
guide-ideas = Ideas only
guide-none = No help

## Openings. An opening is a few moves that are learned by heart; $name and $opening are its `opening-name`.

openings-title = Openings
openings-practice-title = Opening practice
family-name = { $family ->
    [tower] Tower
    [neighbour] Neighbour
    [wing] Wing
    [edge] Edge
    [detour] Detour
    [defence] Defence
   *[second] Going second
  }
family-blurb = { $family ->
    [tower] After five discs in the middle, Perfect fills the column.
    [neighbour] After five discs in the middle, Perfect plays column 3 or 5.
    [wing] After five discs in the middle, Perfect plays column 2 or 6.
    [edge] After five discs in the middle, Perfect plays column 1 or 7.
    [detour] Your second and third moves, when the other side leaves the middle early.
    [defence] The other side starts in the middle, and would still win with perfect play. These moves give you the best chances against people, going by a computer model of how they play.
   *[second] The other side starts away from the middle. After column 1, 2, 6 or 7 you can win, and after 3 or 5 you can hold a draw.
  }
family-share = { $count } in 7 games
family-known = You know all of { $family }, which Perfect chooses in { $count } out of 7 games.
opening-name = { $family } { $number }
opening-mirrored = { $opening }, mirrored
openings-part = Part { $number } of { $total }
openings-share = The rule and the moves that you know win { $percent }% of games against Perfect.
openings-repeat = Repeat moves ({ $count })
openings-learn = Learn { $opening }
openings-left = Moves still to repeat today: { $count }
openings-limit = The rule and its exceptions are proved against Perfect’s replies. After a weaker reply they may not work, but Hint still finds the win.
openings-idea = { $kind ->
    [wait] The idea: get a threat at { $square }, and wait until Yellow has to play under it.
   *[force] The idea: get a threat at { $square }, and win there when Yellow cannot block every threat.
  }
openings-mirror = Left and right are swapped this time: column 3 is 5, 2 is 6, and 1 is 7.
openings-shown = That is how it goes, and it counts once you have played it from memory.
openings-again = That took some help, so play it from memory once more.
openings-remembered = You played it from memory, so you know it now!
openings-count = Exceptions known: { $known } of { $total }.
openings-known = Known
openings-partly-known = { $known } of { $total } known
openings-none-due = You know every opening and have repeated enough for today, so try them against Perfect!
openings-recall = Play your move from memory.
openings-recall-rule = Follow the rule, and watch for its exceptions.
opening-other-way = Column { $guess } is possible too, but this game goes on with column { $column }.
left-line = Your marked disc left the opening { $opening }, which plays column { $column } at move { $number }.
left-rule = Your marked disc left the rule, which says column { $column } at move { $number }.

## Analyse

analysis-empty = Drop discs for both sides. Go back and play another column to start a variation.
crowd-label = Percentages for players rated
crowd-like-me = like me
paste-label = Moves or a link
paste-refused = That cannot be opened. { $cause }
pasted-title = Pasted games
pasted-opened = Games in the list below: { $count }.
pasted-game = Line { $number }: { $result }
pasted-commonest = What the losers miss most often: { $slip }, in { $count } of { $losses } games.
pasted-left-out = These lines hold no finished game: { $lines }.
pasted-too-many = It has more than { $limit } lines.
setup-help = Choose a colour, then tap squares in any order.
setup-help-more = Tap a disc to take it out. The keys 1 to 7 add or erase a column’s top disc.
setup-order-guessed = The order of the moves is a guess, so a review may not match the real game.
setup-brush = What a tap puts in
setup-blue = Blue
setup-yellow = Yellow
setup-erase = Erase
setup-blue-moves = Blue moves next
setup-yellow-moves = Yellow moves next
studies-title = Studies
study-name = Name of this study
study-untitled = Study with no name
study-delete = Delete { $title }
study-saved = Study saved.
study-saved-as-new = Saved as a new study.
study-name-taken = There is a study called “{ $title }” already. Choose another name.
study-name-taken-saved = Saved as a new study, “{ $title }”. “{ $wanted }” stays as it was last saved.
study-copy-name = Copy of { $title }
study-changed = Your changes are not saved yet. They are kept as a draft.
study-rename-how = Type the new name first, then press Rename.
study-renamed = Study renamed.
study-not-saved = The study is not saved, because this browser’s storage is blocked or full. Use Share to keep it as a link.
study-deleted = Study deleted. You can get it back under Recently deleted.
study-restore = Restore “{ $title }”
study-restored = “{ $title }” is back among your studies.
study-empty = There are no moves to save yet.
study-too-large = A study can hold at most { $limit } moves.
study-damaged = Its variations are cut off or hold a move that cannot be played.
drafts-title = Drafts
drafts-help = Work that you have not saved waits here. The latest { $limit } drafts are kept.
draft-untitled = Draft with no name
draft-of = Draft of “{ $title }”
draft-discard = Delete this draft
deleted-title = Recently deleted
deleted-help = The last { $limit } studies that you deleted can be restored.
copy-title = Copy the position
copy-moves = As moves
copy-squares = As squares
copy-diagram = As a diagram
copied = Copied.
link-copied = Link copied.
copy-by-hand = Copy this:
copy-by-hand-label = Text to copy

## Why moves or a link cannot be opened. Each is a $cause.

link-refused = This link cannot be opened. { $cause }
link-level = “{ $value }” is not a level.
link-first = “first” must be “player” or “computer”, not “{ $value }”.
link-players = “players” must be 1 or 2.
link-start = “start” must be a number of the link’s moves.
link-no-lesson = There is no lesson with that name.
link-no-opening = There is no opening with that name.
link-no-date = That is not a date. Write it as year-month-day, like 2027-03-02.
link-no-screen = There is no screen with that name.
read-no-moves = It has no moves.
read-too-long = It is far too long to be a game.
read-not-a-column = At move { $number }, “{ $symbol }” is not a column. Columns are 1 to 7, or a to g.
read-full = At move { $number }, column { $column } is full.
read-over = At move { $number }, the game is already over.
read-wrong-row = At move { $number }, the disc lands in row { $row }, not in row { $written }.
read-mixed = Move { $number } is not written like the others, so it may be a solver’s score and not a move. Write all the moves the same way.
read-numbering = At move { $number }, the list’s numbers do not match the moves.
read-diagram = A diagram must have six rows of seven squares.
read-ambiguous = This list may count its columns from 0 or from 1.
read-from-zero = Count from 0
read-from-one = Count from 1
read-two-readings = This can be read in two ways: as { $first }, or as { $second }.
read-first-way = The first way
read-second-way = The second way
read-brackets = At move { $number }, a variation needs both its brackets, with moves inside and a move after them.
read-variation = A variation has a fault. { $cause }
read-caption = Its words about who began, who is to move or who won do not fit the board.
grid-floating = The disc at { $square } has nothing under it.
grid-counts = The first player must have as many discs as the second, or one more. Here they have { $first } and { $second }.
grid-colour-counts = The players take turns, so the numbers of discs can differ by one at most. Blue has { $blue } and Yellow has { $yellow }.
grid-won = The game was already won before the last disc.
grid-colour-won = { $colour ->
    [blue] Blue had already won before the last disc, so the game could not go on.
   *[yellow] Yellow had already won before the last disc, so the game could not go on.
  }
grid-no-order = No order of play leads to this board.
grid-search-stopped = The search for an order of play took too long, and was stopped.

## Record

record-results = Against the computer
# It follows the number.
record-wins = { $wins ->
    [one] win
   *[other] wins
  }
record-stars = Stars: { $count } of { $total }
# The heading of what an empty record suggests.
record-first-steps = Start here
record-empty = Play a game, and your rating starts to move. Each level that you beat earns a star.
# Three narrow column headings.
record-unaided = Unaided
record-draws = Draws
record-losses = Losses
record-unaided-means = Unaided wins had no undo, hint or other help.
record-streaks = Winning streak: { $current } (best: { $best })
record-duels = { $first } { $wins }, { $second } { $losses }, draws { $draws }
record-helped = with a helper: { $count }
record-people = Friends and family
record-crown = { $count ->
    [1] You have beaten Perfect without help.
   *[other] You have beaten Perfect without help { $count } times.
  }
record-people-help = Each pair’s score is kept here. Games between people change neither your wins nor your rating.
rating-title = Your game rating
rating-new = You start here.
rating-nearly = You are nearly at { $level }.
rating-next = Next up: { $level }, at { $rating }.
rating-all-beaten = You have beaten the strongest level.
rating-provisional = provisional
rating-provisional-means = The question mark means provisional: the rating is a rough guess until you have played more games.
rating-top = That is as high as any level.
rating-means = Games against the computer move it, if you play them without help. In an even match your opponent has the same rating as you.
weakness-name = { $kind ->
    [missed-four] Making four
    [upright-block] Upright blocks
    [across-block] Blocks across
    [diagonal-block] Diagonal blocks
    [under-threat] Staying out from under threats
    [two-threats] Two threats at once
   *[chain] Chains of threats
  }
weakness-commonest = What you miss most often:
    { $slip }: { $count } of your last { $losses } losses.
weakness-practise = Practise this
record-training = Puzzles and lessons
record-unfinished = Unfinished games
record-discard = Delete this unfinished game
record-second-tries = Second tries
record-second-tries-help = These games had ended, and you took moves back and played on. Each still counts only once.
record-past = Past games
record-past-none = Every game that you finish is kept here, ready to review.
filter-any = All
filter-result = Result
filter-result-name = { $result ->
    [win] Won
    [loss] Lost
   *[draw] Drawn
  }
filter-none = No game fits these choices.
record-file = Keep or move your record
record-file-help = Your record is kept only in this browser. To move it, copy it here and paste it on the other device. Export and Import do the same with a file.
record-paste = Paste a record
record-copied = Copied. In the other place, open Record and paste it there. You can also send it to yourself in a message.
record-too-long = This record is too long to copy, so it comes as a file.
record-erasable = This browser erases your record after a week without a visit. To keep it, copy it, choose Add to Home Screen in the browser’s share menu, and paste it in the installed game.
record-elsewhere = Have you played before, in your browser or on another device? Copy your record there, and paste it here.
record-file-whose = Copy my record, Export and Reset are for { $player } alone.
past-game = { $result ->
    [win] Won against { $level }
    [loss] Lost against { $level }
   *[draw] Drew against { $level }
  }
past-match = { $result ->
    [win] Won an even match at { $rating }
    [loss] Lost an even match at { $rating }
   *[draw] Drew an even match at { $rating }
  }
past-duel = { $result ->
    [win] Blue beat Yellow
    [loss] Yellow beat Blue
   *[draw] Blue and Yellow drew
  }
past-beat = { $winner } beat { $loser }
past-drew = { $first } and { $second } drew
past-resigned = Resigned
export-done = The browser was asked to save “{ $file }”. If you cannot find the file, use another way to keep your record.
export-failed = The browser would not save the file.
export-unreadable = No file was made, because not every player’s record could be read.
import-whose = Whose is this record?
import-whose-named = The file has a record for { $player }. Who is that here?
import-figures = Its games: { $games }, wins: { $wins }.
import-was-deleted = That player was deleted on this device.
import-undo = Undo the last import
import-undone = The import has been undone.
import-half-saved = The import stopped half-way, because this browser’s storage is blocked. Part of it may have been saved. Import the same record again later.
import-game-rating = Game rating: { $before } → { $after }.
import-puzzle-rating = Puzzle rating: { $before } → { $after }.
import-deleted-games = Unfinished games that were deleted on the other device, and so here too: { $count }.
import-new-player = A new player
import-leave-out = Do not import it
import-cancelled = Nothing was imported.
import-for = { $player }: { $report }
import-done = { $games ->
    [0] Record imported.
    [one] Record imported, with { $games } new game.
   *[other] Record imported, with { $games } new games.
  }
import-changed-results = Games whose result has changed: { $count }.
import-unlisted-wins = New wins that came without their games: { $count }.
import-unfinished = New unfinished games: { $count }.
import-continued = Unfinished games that the file has played further: { $count }.
import-friend-games = Games by link that are new or further on: { $count }.
import-removed-friend-games = Games by link that the file has deleted, or taken a move back in: { $count }.
import-puzzles = New puzzle results: { $count }.
import-missed-puzzles = Puzzles that now count as missed: { $count }.
import-dailies = New daily puzzles solved: { $count }.
import-exercises = New lesson exercises solved: { $count }.
import-mistakes = New mistakes to practise: { $count }.
import-openings = New tries at opening moves: { $count }.
import-other = Other progress was added, such as tries at mistakes.
import-studies = New studies: { $count }.
import-changed-studies = Replaced by a later save: { $titles }.
import-removed-studies = Deleted in the file, and so moved to Recently deleted in Analyse: { $titles }.
import-offers = The file has studies that you deleted here. You can restore them: { $titles }.
quoted = “{ $title }”
import-may-count-twice = Some old games are known only as totals. If they were already counted here, they may now count twice.
import-nothing-new = Everything in that record is here already.
import-not-saved = Nothing was saved, because this browser’s storage is blocked or full. Keep the file, and try again later.
import-refused = That was not imported. { $cause } Nothing has changed.
file-unreadable = The browser could not read it.
file-too-large = It is over { $limit } MB, and no record is that large.
file-empty = It is empty.
file-foreign = It is not a Four in a Row record.
file-newer = It comes from a newer version of the game.
file-cut-short = It is damaged: its end is missing.
file-damaged = It is damaged.
file-contradiction = It is damaged: the moves of game { $number } do not lead to its result.
file-study-moves = It is damaged: study { $number } is cut off or has a move that cannot be played.
file-study-too-large = Study { $number } has more than { $limit } moves.
file-study-name = The name of study { $number } is longer than { $limit } letters.
file-mistake-moves = It is damaged: one of its mistakes has moves that cannot be played.
file-friend-moves = It is damaged: one of its games by link has wrong moves.
file-long-name = It has a name of more than { $limit } characters.
file-too-many-players = It has more than { $limit } players.
file-count = It is damaged: it counts more games than anyone could play.
file-clash = It is damaged: part of it would overwrite something else in your record.
reset-confirm = Reset your wins, past games, puzzles, lessons and openings? This cannot be undone. Saved studies and unfinished games stay.
reset-only = Only { $player }’s record is reset.
reset-export-first = To keep a copy, press Export first.
reset-for-good = Yes, reset my record
reset-save-old = Save the old record as a file
reset-done = Your record has been reset.
reset-failed = The record could not be reset, because this browser’s storage is blocked.

## Settings

settings-title = Settings
settings-starter = Who starts
settings-verdicts = Show every column’s verdict
settings-confirm-moves = Confirm my moves
settings-sound = Sound
settings-vibration = Vibration
settings-number-keys = Keys 1 to 7 drop a disc
settings-theme = Theme
settings-language = Language
settings-version = Version { $version }
starter-automatic = Automatic
starter-player = Blue
starter-computer = Yellow
starter-turns = By turns
theme-system = System
theme-light = Light
theme-dark = Dark
language-browser = Automatic
offline-ready = Ready to play offline.
offline-preparing = Getting ready to play offline…
offline-failed = Not ready to play offline yet. The game will try again.
offline-unavailable = Offline play is not available in this browser or at this address.

## Notices

alert-stalled = The computer is not answering. Your game is safe.
alert-book = The opening book could not be loaded, so early moves take longer. The game is trying again.
alert-pack = The puzzles could not be loaded. Check your connection.
alert-language = { $language } could not be loaded, so the game is in English for now.
alert-update = A new version is ready.
storage-blocked = This browser’s storage is blocked or full, so nothing is saved for now. You can still play.
storage-newer = A newer version of the game saved something here, so this one leaves that alone.
storage-damaged-count = The saved win count could not be read, so it was counted again from your games.
storage-damaged-record = Part of the saved record could not be read. Your win count is kept.
storage-damaged-game = A saved game could not be read.
storage-damaged-work = What you were in the middle of here could not be read, so it starts afresh.
storage-deleted-game = That game was deleted in another tab.
storage-damaged-setting = A saved setting could not be read.
storage-damaged-name = This player’s name could not be read. Their record is kept.

## Help. Each line of a message is a paragraph or an item of a list.

help-play-title = How to play
help-play =
    Take turns dropping a disc into one of the seven columns. It falls to the lowest free square. The first to get four of their own in a line wins: across, up or diagonally.
    You are blue, with a ring on your discs. Yellow discs carry a diamond. The last disc played has a dot. Columns are numbered from the left, and rows from the bottom.
help-tips-title = Tips
help-tips =
    The middle is usually best. Every line across or diagonal runs through the middle column.
    A threat is an empty square that would complete four. Make two at once: only one can be blocked.
    Look at the square that your move opens. Your disc is a step for the other side to stand on.
    If you went first, aim for a threat in row 3 or 5. If you went second, aim for row 2, 4 or 6.
help-controls-title = Controls
help-controls =
    Tap a column, or press 1 to 7. The arrow keys pick a column, and Enter drops there. Settings can turn the number keys off.
    Undo takes back your move and the computer’s reply. Redo restores them.
    New game never throws a game away. Back to my game returns to it, and Record lists them all.
    More holds Threats, Review, Analyse this, Resign and Share, which gives a link to what is on the board.
    In Review and Analyse, ← and → go through the moves, Home and End go to either end, and ↑ and ↓ switch variations.
help-ear-title = By ear
help-ear =
    A screen reader tells each move. On the drop buttons, the arrow keys tell each column from the bottom, and where a disc would land.
    On a drop button, B tells the whole board, M the last moves, and C what the coach says and marks. R tells a row: press it again for the next one up. L tells the lines through the square where a disc would land.
    In browse mode or by touch, press “Describe the board”, after the coach’s words. It shows the moves, rows and lines as text.
    None of this counts as help. The Threats button does, because it names the squares that would make four.
    With sound on, you hear the column from left to right, and a higher row as a higher note. Blue sounds soft, and Yellow buzzes.
help-coach-title = The coach
help-coach =
    Hint marks a best column and draws its lines, and Why? tells you more. “Win 3” counts the winner’s own moves, the next one included.
    Threats marks the squares where each side would make four. A solid mark is in a row that suits its owner. A cross above a column shows who must stay out of it. A cross on a square means that it is right under a threat.
    After a loss, Try again goes back to where it went wrong. Review tells the story of a game, and picks up to three moments to try again. Drop a disc there to test another move.
help-screens-title = Getting better
help-screens =
    Puzzles picks each puzzle to suit your rating. Only a first try with no hint counts as solved.
    The daily puzzle is the same for everyone, and gets harder from Monday to Sunday.
    Learn has short lessons, and ends with beating Perfect. Openings teaches the moves for that by heart, and brings each back just when you might forget it.
    Analyse opens pasted moves, links and diagrams, or a position that you set up. You play both sides.
    A study keeps your moves and variations. Only Save changes it, and unsaved work waits under Drafts.
    You can leave in the middle of anything. It is still there when you come back.
help-people-title = Friends and family
help-people =
    Tap your opponent’s face, and then Play a friend, to start a game by link. After each move you send a link, and your friend sends one back. There are no hints until the game is over.
    If a link opens in the wrong browser, copy it and paste it under Play a friend.
    Two players is for two people at one device. Pick who plays each colour, and how many wins take the match.
    Fair start begins a game between people from four discs that favour nobody. The rematch has the same discs, with the sides changed.
    A helper evens out two unequal players. It shows one of them the threats, and asks “Sure?” before a slip.
    Players, in Settings, gives each person their own record. To switch, tap your picture among the tabs.
help-questions-title = Questions
# A question, then its answer, a line each.
help-questions =
    What is an even match?
    A game against an opponent with your own rating. It has learned from real people’s games, so it can miss a line just as you can. Win without help and your rating goes up; lose and it goes down.
    How far does the computer look?
    Beginner does not look ahead. Counting both sides’ moves, Easy looks at two, Classic at five and Hard at eight. Expert also sees every forced win of up to fourteen of the winner’s moves. Perfect sees to the end: you can beat it only by starting in the middle and never slipping.
    Does it always block?
    Each level from Beginner to Perfect takes a win when it has one, and otherwise blocks yours, even in a lost game. Only Beginner misses some: it overlooks diagonals.
    Does it have a favourite column?
    The middle one. Easy, Classic, Hard and Expert give each disc there six extra points. Beginner and Perfect have no favourite.
    Why do games differ when I open the same way?
    It picks at random among the moves that look equally good.
    What counts as a line?
    Four or more discs of one colour side by side: across, up or on either diagonal. Lines do not wrap round the edge.
    What if the board fills up?
    Forty-two discs with no line is a draw. A line made with the last disc still wins.
    Where are my wins kept?
    In this browser, on this device. Nothing is uploaded. A win counts if you beat the computer from the empty board, and each game counts only one time.
    Can my record get lost?
    Clearing the browser’s data erases it. Safari also clears a site that you have not used for about a week, and a game added to the Home Screen starts empty. To keep your record or carry it over, press Copy my record under Record, and paste it into Record in the new place. Export and Import do the same with a file.
    How do I install it?
    Press Install in Settings, if your browser offers it. On an iPhone or iPad, open Safari’s share menu and choose Add to Home Screen. Settings says when the game is ready to play offline.

## Lessons. A diagram's text is also what a blind player hears of it.

# The first two are for a child of seven: a text, task or done has one short sentence of easy words.
lesson-four-in-a-row-title = Four in a row
lesson-four-in-a-row-text = Four in a line wins!
lesson-four-in-a-row-diagram = Blue wins with four discs in the bottom row, in columns 3 to 6.
lesson-four-in-a-row-task = Make four in a row.
lesson-four-in-a-row-done = Four in a row, well done!

lesson-blocking-title = Blocking
lesson-blocking-text = Stop Yellow before it gets four!
lesson-blocking-diagram = Yellow has three discs on top of each other in column 3. Blue must take the square above them, in row 4.
lesson-blocking-task = Block the yellow line.
lesson-blocking-done = You blocked it, well done!

lesson-centre-title = The centre
lesson-centre-text = A disc in the middle can be part of many lines, and a disc at the edge of only a few. Every line across or diagonal needs a square in column 4. So when nothing is urgent, the middle is a good first guess, though not always the best move.
lesson-centre-diagram = An empty board with the six squares of column 4 marked. Of the 69 ways to make four, 51 use this column.
lesson-centre-task = Play as near to the middle as you can.
lesson-centre-done = Good: discs near the middle can be part of the most lines.

lesson-open-three-title = The open three
lesson-open-three-text = Three discs side by side, with a square to play at each end, are an open three. Only one end can be blocked, so the other end wins. Stop it early: when Yellow has two discs in a row with room around them, play next to them or between them.
lesson-open-three-diagram = Blue has columns 3, 4 and 5 of the bottom row. Yellow can block column 2 or column 6, but not both.
lesson-open-three-task = Make an open three, or stop Yellow from making one.
lesson-open-three-done = That is the idea: two open ends are too many to block, so make them or stop them early.

lesson-two-threats-title = Two threats
lesson-two-threats-text = A threat is an empty square that would complete four. One threat is easy to block. Two at once are too many, because Yellow gets only one disc a turn. Look for a square where two of your lines cross.
lesson-two-threats-diagram = Blue’s disc in column 4, row 3 makes two threats in row 4: straight up in column 4, and on a diagonal in column 5. Yellow can block only one.
lesson-two-threats-task = Make two threats with one disc, then win.
lesson-two-threats-done = Two threats at once, and Yellow could block only one.

lesson-square-above-title = The square above
lesson-square-above-text = Every disc you drop lets Yellow play on top of it. If that square is Yellow’s threat, you lose at once. Before you drop a disc, look at the square above it.
lesson-square-above-diagram = Yellow has a threat in column 5, row 2. Column 5 is empty, so if Blue plays there, Yellow plays on top and wins.
lesson-square-above-task = Find a safe move, and stay out from under Yellow’s threats.
lesson-square-above-done = You stayed out from under Yellow’s threats, so you are safe.

lesson-stacked-threats-title = Stacked threats and the seven
lesson-stacked-threats-text = Two threats in one column, one right above the other, are stacked. Fill the column until Yellow must block the lower one, then win on the upper one. Five discs in the shape of a 7, facing either way, can make such a stack.
lesson-stacked-threats-diagram = Blue’s discs form a 7: columns 2 to 4 of row 3, and a diagonal back down to column 2, row 1. It makes stacked threats in column 5, rows 3 and 4.
lesson-stacked-threats-task = Win with two threats, one above the other.
lesson-stacked-threats-done = With two threats in one column, blocking the lower one opens the upper one.

lesson-forcing-chains-title = Forcing chains
lesson-forcing-chains-text = When your next disc could make four, Yellow has to block, so you know where that disc will land. A chain is a run of such moves that ends in two threats at once. Play it through in your head first: Yellow’s blocks may fill just the squares that you need to build on.
lesson-forcing-chains-diagram = Blue plays column 3, row 1, and Yellow must block in column 2. Then Blue plays column 3 again, and has two threats in row 2, in columns 2 and 6.
lesson-forcing-chains-task = Make a threat with every move until you win.
lesson-forcing-chains-done = In a chain, every move forces the reply, so you can plan it to the end.

lesson-running-out-title = Running out of moves
lesson-running-out-text =
    Blue has a threat in column 7, row 3. The square under it has a cross: if Yellow plays there, Blue makes four.
    Nobody may skip a turn, so count the safe squares. Two are left, at the top of columns 1 and 2. Yellow takes one, and Blue takes the last.
    Now Yellow has to play on the cross, and Blue wins on top. So make sure that the last safe square is yours.
lesson-running-out-task = Leave Yellow with no safe move, then win.
lesson-running-out-done = When the safe moves run out, someone has to play under a threat.

lesson-odd-and-even-title = Odd and even threats
lesson-odd-and-even-text =
    Count the rows from the bottom. Rows 1, 3 and 5 are odd, and rows 2, 4 and 6 are even. You went first if, on your turn, both sides have the same number of discs.
    When one column is left, whoever went first gets its odd rows. Here Blue went first, so Yellow must take row 2 of column 7, and Blue gets row 3.
    So make a threat in one of your own rows, like Blue’s in column 2, row 3, and wait for it. That wins often, but not always.
lesson-odd-and-even-task = Make a threat in an odd row if you went first, or an even row if you went second.
lesson-odd-and-even-done = That threat is in one of your own rows, so you can wait for it.

lesson-same-column-title = Answering in the same column
lesson-same-column-text =
    Blue went second, and has a threat in column 3, row 4. A simple plan brings it home: play on top of Yellow’s last disc.
    If Yellow takes row 1 of that column, Blue answers in row 2. The squares go in pairs.
    If Yellow then takes row 3, Blue wins in row 4. On the way, still block when you must, and never play under a threat while you have a safe square.
lesson-same-column-task = Answer in Yellow’s column until you win.
lesson-same-column-done = Answering in the same column shares out the squares in pairs, and brings you your own rows.

lesson-building-a-threat-title = Building a threat
lesson-building-a-threat-text =
    A threat starts as a line of four with none of Yellow’s discs in it. Blue went first, and has two discs in this one: columns 2 to 5 of row 3.
    Nobody can reach its empty squares yet, in columns 2 and 5. If Blue gets one of them, the other is a threat in an odd row.
lesson-building-a-threat-task = Build towards a threat in one of your own rows, and play on until you win.
lesson-building-a-threat-done = A line that you start in good time can win the game much later.

lesson-keeping-a-threat-title = Keeping a threat
lesson-keeping-a-threat-text =
    Blue has a threat in column 3, row 3. It is easy to throw away: look at the cross under it.
    If Blue plays on that cross, Yellow blocks on top, and the win is gone.
    So leave the cross for Yellow, and spend your turns elsewhere. Here columns 5, 6 and 7 all keep the win.
lesson-keeping-a-threat-task = Keep your threat, and play on until you win.
lesson-keeping-a-threat-done = You kept the win against the longest defence.

lesson-opening-title = The opening
lesson-opening-text =
    The first player can force a win by starting in column 4. No other start is sure to win.
    While Yellow answers on top, keep to the middle. Here column 4 is the only move that keeps the win.
    If Yellow’s first disc is in column 2, 3, 5 or 6, the middle only draws. Play column 2 or 6, on the side away from Yellow. And never allow an open three.
lesson-opening-task = Find a move that keeps you on the way to a win.
lesson-opening-done = That keeps you on the way to a win.
lesson-the-rule-title = The rule
lesson-the-rule-text =
    One rule and a few exceptions beat Perfect, from the first disc to the last. You go first, in the middle column.
    On each turn, look first for what is urgent. Make four. Or else block, as here in column 2. Or else make two threats at once, so that one block is not enough.
    If nothing is urgent, play on top of Yellow’s last disc. Here that is column 3.
    But only if that square is safe. A square right under a threat is not, even if the threat is yours. Such squares have a cross, like the one on top in column 5.
    If on top is full or has a cross, take a safe square in row 2, 4 or 6, as near the middle as you can. Here that is column 7.
    If those rows have none, take any safe square, as near the middle as you can. Of two as near, either will do. Here it is column 7.
    If no square is safe, play under a threat of your own, as near the middle as you can. Here that is column 3.
    Why does it work? You went first, so when one column is left, you get its rows 1, 3 and 5. A threat there, like this one in column 2, row 3, only has to wait.
    Answering on top fills the other columns in pairs. In the end Yellow has to play on the cross, and you make four above it.
    Now and then the rule is not enough, and you play a move that you have learned, as here in column 3. Openings teaches those. This all works against Perfect; after a weaker reply, ask for a hint.
lesson-the-rule-task = Follow the rule to the last disc.
lesson-the-rule-done = The rule alone won that ending against perfect play.

lesson-beat-perfect-title = Beat Perfect
lesson-beat-perfect-text = Now play a whole game with the rule and its exceptions. The coach shows each move and why, and takes any other back. Then try with less help.
lesson-beat-perfect-diagram = An empty board. The only winning first move is marked: column 4, row 1.
lesson-beat-perfect-task = Win the whole game with the rule and its exceptions.
lesson-beat-perfect-done = You beat perfect play, so now try it with less help, and then for real against Perfect!
