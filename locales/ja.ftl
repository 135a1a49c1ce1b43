# Japanese. Model-translated, and not checked by a native speaker.
#
# Terms: the game 四目並べ, disc コマ, column 列, row 段, square マス, board 盤, position 局面,
# threat リーチ, two threats ダブルリーチ, stacked threats 重ねリーチ, open three 両あきの3,
# odd 奇数, even 偶数, chain 連続リーチ, plan 作戦, move 手, block ふせぐ, draw 引き分け,
# hint ヒント, review ふり返り, record 記録, puzzle パズル, rating レート, lesson レッスン,
# analysis 分析, study 研究, variation 変化, main line 本筋, first and second player 先手 and 後手.
# Undo 待った, Redo 復元, Try again 打ち直す, Start again 最初から, line 並び, mark しるし,
# opening 定石 (the phase is 序盤), even match 互角, help 手助け, helper おたすけ,
# the rule ルール, exception 例外, safe square 安全なマス, cross ×, trap わな, fair start 公平スタート,
# a game 対戦 (counted in 回 or 件), match 勝負, game by link リンク対戦, make four 4つ並べる,
# middle 真ん中, right under 真下, right above すぐ上, from memory 思い出して, slip or mistake ミス,
# missed puzzle 不正解, puzzle theme テーマ, device 端末. A level in a sentence is quoted: 「完ぺき」.
# $whose is a bare name: each sentence adds the particle that it needs.

## The page

app-name = 四目並べ
page-title = { $screen }・四目並べ
page-description = 友だちやコンピューターと四目並べで遊ぼう。強さは、子ども向けから絶対にまちがえない相手まで。オフラインでも遊べて、負けた理由もわかります。レッスンや毎日のパズルもあります。
failure-no-script = 四目並べにはJavaScriptが必要ですが、このブラウザーではオフになっています。ヘルプはこのまま読めます。
failure-no-wasm = 四目並べにはWebAssemblyが必要ですが、このブラウザーではオフになっています。
failure-too-old = このブラウザーは古いため、四目並べが動きません。更新するか、別のブラウザーを使ってください。
failure-not-loaded = ゲームを読みこめませんでした。接続を確かめて、ページを読みこみ直してください。
failure-crashed = 問題が起きて、ゲームが止まりました。続けるには、ページを読みこみ直してください。
failure-reload = 読みこみ直す

## Tabs: one short word each

tab-play = 対戦
tab-puzzles = パズル
tab-learn = 学ぶ
tab-analyse = 分析
tab-record = 記録
tab-help = ヘルプ

## Players

name = { $who ->
    [you] あなた
    [computer] コンピューター
    [blue] 青
   *[yellow] 黄色
  }
name-label = { $who ->
    [you] あなた
    [computer] コンピューター
    [blue] 青
   *[yellow] 黄色
  }
name-for = { $who ->
    [you] あなた
    [computer] コンピューター
    [blue] 青
   *[yellow] 黄色
  }
name-for-player = { $player }
square = { $column }列目の{ $row }段目

## Levels

level-name = { $level ->
    [match] 互角
    [beginner] 入門
    [easy] 初級
    [classic] 中級
    [hard] 上級
    [expert] 達人
   *[perfect] 完ぺき
  }
level-blurb = { $level ->
    [match] わたしはあなたと同じ強さ。人間みたいにミスもするよ。
    [beginner] ぼくも始めたばかりで、ななめは苦手なんだ！
    [easy] のんびりいこう。きみの次の手しか考えないよ。
    [classic] わしは昔ながらのやり方で、5手先まで読むぞ。
    [hard] おれは8手先まで読む。油断するな。
    [expert] わたしは遠くのわなも見ぬくが、無敵ではない。
   *[perfect] わたしは決してまちがえません。あなたはどうですか？
  }
level-beaten = { $level }、クリアずみ。

## The status line: it wraps after about 16 Latin letters, and has no full stop

status-press-start = 「スタート」を押そう
status-turn = { $who ->
    [you] あなたの番
    [computer] 考え中
    [blue] 青の番
   *[yellow] 黄色の番
  }
status-to-move = { $who ->
    [you] あなたの番
    [computer] 相手の番
    [blue] 青の番
   *[yellow] 黄色の番
  }
status-won = { $who ->
    [you] あなたの勝ち
    [computer] 相手の勝ち
    [blue] 青の勝ち
   *[yellow] 黄色の勝ち
  }
status-draw = 引き分け
status-lost = あなたの負け
status-send = 手を送ろう
status-sent = 相手の番
status-whose = プレイヤーを選ぼう
status-turn-of = { $player }の番
status-won-by = { $player }の勝ち
status-stalled = 相手が止まりました
status-review = ふり返り
status-review-of = { $status }・ふり返り
status-example = 例・{ $status }
status-exercise-turn = あなたの番
status-wrong = そこじゃないよ
status-checking = 確認中
status-right = いい手です
status-solved = 正解です
status-loading = ちょっと待ってね
status-all-done = 全部できました
status-round-over = ひと休み
status-no-puzzles = パズルはまだありません
status-setup = 局面を作ろう

## Buttons in the row under the board: with an icon, at most about 9 letters

button-undo = 待った
button-redo = 復元
button-hint = ヒント
button-review = ふり返り
button-share = 共有
button-more = その他
button-first = 最初
button-back = 前へ
button-forward = 次へ
button-last = 最後
button-close = 閉じる
button-clear = 全部消す
button-cancel = キャンセル
button-read-lesson = レッスン
button-summary = まとめ
button-games = 一覧

## Wide buttons in that row: at most two short words

button-start = スタート
button-new-game = 新しい対戦
button-try-again = 打ち直す
button-next-moment = 次の場面
button-close-example = 例を閉じる
button-next-puzzle = 次のパズル
button-more-puzzles = 別のパズル
button-skip = とばす
button-skip-ahead = 早送り
button-next-exercise = 次の問題
button-next-lesson = 次のレッスン
button-all-lessons = レッスン一覧
button-done = 完了
button-do-the-rest = 残りを解く
button-from-memory = 思い出して打つ
button-mirror = 左右反対
button-go-on = 続ける
button-next-opening = 次の定石
button-all-openings = 定石一覧
button-send = リンクを送る
button-send-again = もう一度送る
button-rematch = 再戦

## Other buttons

button-back-to-game = 対戦にもどる
button-restore-game = 消した対戦をもどす
button-try-level = 「{ $level }」と対戦
button-even-match = 互角の相手と対戦
button-play-perfect = 「完ぺき」と対戦
button-add-mistakes = 「ミス」に追加
button-threats = リーチ
button-why = なぜ？
button-coach = コーチ
button-analyse = 分析する
button-play-on = ここから対戦
button-step-through = 1手ずつ見る
button-fill = 盤をうめてみる
button-best-line = 最善の手順を見る
button-each-reply = 相手の手ごとに見る
button-play-out = 最後まで打つ
button-try-it = やってみる
button-open = 開く
button-save = 保存
button-save-as = 別名で保存
button-rename = 名前を変える
button-undo-discard = 下書きを元にもどす
button-start-again = 最初から
button-set-up = 局面を作る
button-promote = 本筋にする
button-delete-line = ここから先を消す
button-new-board = 新しい盤
button-show-more = もっと見る
button-export = 書き出す
button-export-all = 全員分を書き出す
button-new-match = 新しい勝負
button-copy-record = 記録をコピー
button-copy-all = 全員分をコピー
button-add-record = 自分の記録に加える
button-share-file = ファイルを共有
button-bring-record = 記録を持ってくる
button-verdicts-off = 勝ち負けの表示をやめる
button-resign = こうさん
button-resign-yes = こうさんする
button-keep-playing = 続ける
button-think-again = 考え直す
button-drop-anyway = 落とす
button-import = 取りこむ
button-reset = リセット
button-install = インストール
button-update = 更新
button-retry = 再試行
button-dismiss = 閉じる
link-lesson = レッスン：{ $title }
invite-daily = 今日のパズル

## The board

board-drops = コマを落とす
board-drop = { $column }列目に落とす
slot = { $content ->
    [blue] { $column }列目の{ $row }段目：青
    [yellow] { $column }列目の{ $row }段目：黄色
   *[empty] { $column }列目の{ $row }段目：あき
  }
label-short = { $result ->
    [wins] 勝ち { $moves }
    [loses] 負け { $moves }
   *[draws] 引分け
  }
label-spoken = { $result ->
    [wins] { $whose }の勝ち
    [loses] { $whose }の負け
   *[draws] { $whose }が打つと引き分け
  }
label-spoken-exactly = { $result ->
    [wins] { $moves }で{ $whose }の勝ち
   *[loses] { $moves }で{ $whose }の負け
  }
label-spoken-moves = { $moves }手
label-legend = 列の上の文字は、おたがいに最善をつくしたときの、{ $whose }から見た勝ち負けと手数です。
habit-short = { $percent }%
habit-spoken = { $kind ->
    [trap] { $verdict }、100回中{ $percent }回打たれる、いちばんよいわな
   *[plain] { $verdict }、100回中{ $percent }回打たれる
  }
habit-legend = ％は、人がその列に打つ割合を、人の打ち方をまねた計算で予想したものです。
habit-trap = ⚑ { $column }列目がいちばんよいわなで、相手は100回中{ $percent }回まちがえます。
rows-legend = { $colour ->
    [blue] 青が先手なので、奇数の段は青に、偶数の段は黄色に有利です。
   *[yellow] 黄色が先手なので、奇数の段は黄色に、偶数の段は青に有利です。
  }
crosses-legend = ×は、リーチの真下のマスです。安全ではありません。
drawn-line = { $kind ->
    [four] 勝ちを決めた並びは、{ $from }から{ $to }までです。
    [ring] しるしのあるマスは、{ $from }から{ $to }までの4つです。
    [blue] { $from }から{ $to }まで、青い線が引かれています。
   *[yellow] { $from }から{ $to }まで、黄色い線が引かれています。
  }
drawn-squares = { $kind ->
    [cross] ×のある、安全でないマスは { $squares }。
    [star] 矢印が{ $squares }を指しています。
    [blue] 青のリーチは { $squares }。
    [yellow] 黄色のリーチは { $squares }。
   *[ring] しるしは { $squares }。
  }
list-squares = { $first }と{ $next }
drawn-ghost = 数字の{ $number }は{ $colour }、{ $square }。
moves-title = 手順
moves-none = 列をタップしてコマを落とそう。たて、横、ななめのどれかに、先に4つ並べたほうが勝ちです。
move-name = { $number }手目、{ $player }、{ $column }列目
move-variation = 変化
move-count = { $moves }手

## Spoken by a screen reader

announce-drop = { $player }、{ $column }列目の{ $row }段目。
announce-status = { $status }。
announce-column-full = { $column }列目はいっぱいです。
announce-refused = コマは落ちませんでした。
announce-held = { $column }列目。もう一度押すと落とします。
announce-new-game = 新しい対戦です。
announce-undone = 「待った」で手をもどしました。
announce-redone = もどした手を復元しました。
announce-resumed = 対戦にもどりました。
announce-opened = 局面を開きました。
announce-promoted = この手順を本筋にしました。
announce-deleted = 手順を消しました。「待った」で元にもどせます。
announce-player = 今のプレイヤーは{ $player }です。
announce-first-rating = あなたの最初のレートは{ $rating }です。相手も同じレートです。
announce-asking = Tabで列のボタンに移動して、Bを押すと盤、Mで最近の手、Rで段、Lでコマが落ちるマスの並び、Cでコーチの言葉を読み上げます。ブラウズモードやタッチ操作では「盤を言葉で見る」ボタンを使ってください。
announce-example = この盤は例です。「やってみる」で練習が始まります。
spoken-content = { $content ->
    [blue] 青
    [yellow] 黄色
   *[empty] あき
  }
spoken-own-colour = { $colour ->
    [blue] あなたは青です。
   *[yellow] あなたは黄色です。
  }
spoken-empty-board = 盤にコマはありません。
spoken-from-bottom = 下から順に読みます。
spoken-column = { $column }列目は{ $discs }。
spoken-landing = { $kind ->
    [cross] { $discs }。落ちるのは{ $row }段目で、×のマス。
   *[plain] { $discs }。落ちるのは{ $row }段目。
  }
spoken-row = { $kind ->
    [both] { $row }段目は、青が{ $blue }列目、黄色が{ $yellow }列目。
    [blue] { $row }段目は、青が{ $blue }列目。
    [yellow] { $row }段目は、黄色が{ $yellow }列目。
   *[empty] { $row }段目は、あき。
  }
spoken-square = { $column }列目の{ $row }段目。
spoken-here = ここ
spoken-line = { $kind ->
    [across] 横は左から、{ $squares }。
    [upright] たては下から、{ $squares }。
    [rising] 右上がりのななめは左から、{ $squares }。
   *[falling] 右下がりのななめは左から、{ $squares }。
  }
spoken-no-lines = このマスの並びにコマはありません。
spoken-move = { $number }手目、{ $drop }
spoken-no-moves = まだ手はありません。
describe-open = 盤を言葉で見る
describe-moves = 最近の手
describe-board = 盤全体
describe-rows = 段
describe-lines = コマが落ちるマスの並び

## Play

play-you-are-blue = あなた：青
play-you-are-yellow = あなた：黄色
play-wins = 勝ち
play-rating = レート
play-level = レベル
play-opponent = 相手
play-two-players = ふたり対戦
play-two-players-blurb = この1台で、かわりばんこに打ちます。
picker-title = だれと対戦する？
picker-open = 相手：{ $opponent }
picker-next = 次の対戦
welcome-question = 四目並べで遊んだことはある？
welcome-answer = { $kind ->
    [new] はじめて
    [played] 少しある
   *[good] 得意
  }
welcome-suggestion = { $kind ->
    [new] 絵でわかるレッスンから始める
    [played] まずはパズルでうでだめし
   *[good] 「完ぺき」に勝つ方法を学ぶ
  }
play-paused = 「ここから対戦」を押すと、コンピューターが打ちます。
play-next-level = この対戦の相手は「{ $level }」のままで、次の対戦から「{ $next }」になります。
play-next-opponent = この対戦の相手はそのままで、次の対戦から選んだ相手になります。
origin-shared = 共有された対戦
origin-practice = 練習
result-first-win = 「{ $level }」に初勝利して、星を1つ手に入れました！
result-beat-perfect = 手助けなしで「完ぺき」に勝ったので、王かんはあなたのものです！
message-perfect = 四目並べ：手助けなしで「完ぺき」に勝ったよ！👑
result-beat-perfect-helped = 手助けを使って「完ぺき」に勝ったので、次は自分の力だけで王かんをねらおう！
result-shared = 共有された対戦は、勝ち数に入りません。
result-practice = 練習の対戦は、勝ち数に入りません。
resign-question = こうさんして、この対戦を負けにしますか？
rating-cost = ヒントや「待った」などの手助けを使うと、この対戦でレートは変わりません。
rating-helped = 手助けを使ったので、この対戦でレートは変わりません。
rating-verdicts-on = 列ごとの勝ち負けを表示しているので、この対戦でレートは変わりません。
rating-forfeit = コンピューターが勝ちそうなときに手助けを使ったので、この対戦はレートでは負けになります。
rating-set-aside = さっきの対戦は、コンピューターが勝ちそうでした。もどって手助けなしで最後まで打たないと、レートでは負けになります。
rating-change-provisional = あなたの対戦レート：{ $before }→{ $after }（仮）。
rating-first-ending = レートに反映されるのは、この対戦の最初の結果だけです。
rating-change = あなたの対戦レート：{ $before }→{ $after }。
rating-same = あなたの対戦レートは{ $rating }のままです。
today-title = 今日のメニュー
today-due-openings = 定石の復習
today-streak = 連続{ $days }日
today-next = 次へ：{ $task }
today-finish = 今日は終わり
today-done = 今日の練習は終わり ✓
today-due = 復習：{ $count }
today-new-opening = 新しい定石

## Two players at one device

duel-length-label = 勝負の長さ
duel-length = { $wins ->
    [1] 1回勝負
   *[other] { $wins }勝先取
  }
duel-draws = 引き分け{ $draws }回
duel-under-way = ここを変えると、新しい勝負になります。
duel-guest = ゲスト
duel-guest-name = { $colour ->
    [blue] 青のゲストの名前（なくてもOK）
   *[yellow] 黄色のゲストの名前（なくてもOK）
  }
duel-match-won = この勝負は{ $player }の勝ち！
duel-next-start = 次の対戦は{ $player }からです。
duel-ending-stands = この対戦がもう一度終わるまでは、手をもどす前の結果が成績に入ります。
fair-start = 公平スタート
fair-start-note = 最初のコマはくじで決めたもので、どちらにも同じだけチャンスがあります。
helper-label = ひとりへのおたすけ
helper-name = { $kind ->
    [none] なし
    [basic] おたすけ
   *[strong] 強いおたすけ
  }
helper-does = { $kind ->
    [basic] リーチにしるしをつけます。4つ並ぶ手やふせぐ手を見のがすとき、リーチの真下に打つときに、たずねてくれます。
   *[strong] リーチにしるしをつけます。4つ並ぶ手やふせぐ手を見のがすとき、リーチの真下に打つとき、ダブルリーチをゆるすときに、たずねてくれます。
  }
helper-suggestion = { $kind ->
    [basic] ふたりのレートなら、{ $player }に「おたすけ」をつけると公平になります。
   *[strong] ふたりのレートなら、{ $player }に「強いおたすけ」をつけると公平になります。
  }
helper-for = { $player }におたすけ
helper-sole = ヒントと待ったは{ $player }だけ
helper-in-score = おたすけ
helper-sure = 本当にいい？{ $reason }
helper-four = { $column }列目で4つ並べられます。
helper-block = { $column }列目で、{ $player }に4つ並べられてしまいます。
helper-under = そのコマのすぐ上で、{ $player }に4つ並べられてしまいます。
helper-two-threats = { $column }列目で、{ $player }にダブルリーチを作られてしまいます。

## Games by link

friend-title = 友だちと対戦
friend-blurb = 1手ごとにリンクを送り合います。
friend-another = 別の対戦を始める
friend-unnamed = 友だち
friend-against = 相手：{ $friend }
friend-tally = { $friend }とのリンク対戦：{ $wins }勝{ $losses }敗{ $draws }引き分け
friend-begin = コマを落として友だちにリンクを送ると、友だちも打ってリンクを返してくれます。
friend-you-start = 今回はあなたが先手なので、コマを落としてリンクを送ろう。
friend-moved = 友だちは{ $column }列目に打ったので、あなたも打ってリンクを返そう。
friend-invite = 今回は友だちが先手なので、まずリンクを送ろう。
friend-send = リンクを友だちに送ろう。
friend-may-undo = 送る前なら、「待った」で手をもどせます。
friend-send-ending = 結果がわかるように、友だちにリンクを送ろう。
friend-wait = 友だちからリンクが返ってきたら、開くか、下にはりつけよう。
friend-over = 再戦では、先手と後手が入れかわります。
friend-ended-elsewhere = この対戦は別のブラウザーで終わったので、最後のほうの手はここにありません。
friend-rematch-waits = 友だちが再戦したいそうなので、「再戦」を押そう。
friend-both-resigned = ふたりともこうさんしたので、引き分けです。
friend-which-side = 自分の色を選ぶと、この対戦が成績に入ります。
friend-my-side = { $colour ->
    [blue] 自分は青
   *[yellow] 自分は黄色
  }
friend-whose = このリンクは、だれあてですか？
friend-disputed = この対戦は2通りに分かれています。どちらを続けるか、友だちと決めよう。
friend-other-way = もう一方を見る（{ $moves }）
friend-two-ways = 2通りのうちの1つ
friend-state = { $kind ->
    [turn] あなたの番
    [send] 手を送ろう
    [wait] 相手の番
    [over] 終了
    [win] 勝ち
    [loss] 負け
   *[draw] 引き分け
  }
friend-link-label = 友だちに送るリンク
friend-paste = リンクをはりつける
friend-own-name = あなたの名前
friend-own-name-use = リンクに入ります
friend-their-name = 友だちの名前
friend-their-name-use = 自分用のメモ
friend-own-link = これは自分で作ったリンクです。友だちに開いてもらおう。
friend-address = { $colour ->
    [blue] ここでは、あなたは青です。友だちから届いたアドレスなら、「自分は黄色」を押してください。
   *[yellow] ここでは、あなたは黄色です。友だちから届いたアドレスなら、「自分は青」を押してください。
  }
friend-other-answer = このリンクは、あなたが同じさそいから始めた対戦とは別のものです。ほかの人の対戦かもしれません。
friend-old-link = これは古いリンクです。今の局面を表示しています。
friend-played-elsewhere = このブラウザーでは打っていない、あなたの手が入っています。合っているか確かめてください。
friend-contradiction = このリンクは、ここに残っている手と合いません。両方とも残してあります。
friend-not-here = その対戦はここにはありません。友だちからの最新のリンクを開いてください。
friend-not-yours = このプレイヤーには、その対戦がありません。その対戦をしているプレイヤーに切りかえるか、友だちからの最新のリンクを開いてください。
friend-no-link = 友だちとの対戦のリンクが入っていません。
friend-link-damaged = とちゅうで切れているか、書きかわっています。もう一度送ってもらってください。
friend-link-newer = 新しいバージョンのゲームで作られたリンクです。ページを読みこみ直して、もう一度開いてください。
message-move = { $colour ->
    [blue] 四目並べ：{ $column }列目に打ったよ。次は🔵の番！
   *[yellow] 四目並べ：{ $column }列目に打ったよ。次は🟡の番！
  }
message-win = 四目並べ：4つ並んだよ！もう1回やる？
message-draw = 四目並べ：引き分けだね。もう1回やる？
message-resign = 四目並べ：こうさん！そっちの勝ちだよ。もう1回やる？
message-rematch = 四目並べ：再戦しよう！そっちからどうぞ。
friends-title = リンク対戦
friends-under-way = 対戦中
friends-finished = 終わった対戦
friends-none = とちゅうの対戦はありません。新しく始めるか、友だちからのリンクをはりつけてください。
friends-waiting = あなたを待っている対戦：{ $count }
friends-delete = この対戦を消す：{ $friend }
friends-rename = 名前をつける：{ $friend }
friends-deleted = 対戦を消しました。

## The players of one device. $player is a name.

players-title = プレイヤー
player-unnamed = プレイヤー{ $number }
players-switch = { $player }：プレイヤーを切りかえる
players-who = だれが遊ぶ？
players-help = 勝ち数、対戦、パズル、レッスン、設定は、プレイヤーごとに分かれます。名前は{ $limit }文字までです。
players-name = 名前
players-add = 追加する
players-full = プレイヤーは{ $limit }人までです。
players-current = 今のプレイヤー
players-new-name = 新しい名前
players-picture = アイコン
picture-name = { $kind ->
    [star] 星
    [cat] ねこ
    [fish] 魚
    [flower] 花
    [rocket] ロケット
    [moon] 月
    [heart] ハート
   *[tree] 木
  }
players-delete = このプレイヤーを消す
players-delete-question = { $player }と、その対戦、記録、研究をすべて消しますか？元にはもどせません。コピーを残すには、先に「書き出す」を押してください。
players-delete-for-good = 消す
player-deleted = { $player }を消しました。今のプレイヤーは{ $other }です。
player-switched-by-link = これは{ $player }の対戦なので、{ $player }に切りかえました。
players-not-saved = ブラウザーの保存場所が使えないか、いっぱいなので、できませんでした。
name-empty = 名前を入れてください。
name-too-long = 名前が長すぎます。{ $limit }文字までにしてください。
name-taken = { $player }というプレイヤーは、もういます。

## The coach: hints. A number of moves counts the winner's own moves.

hint-looking = いちばんいい手をさがしています…
hint-without-book = くわしいヒントは、まだ準備中です。
hint-completes = { $column }列目で4つ並びます。
hint-must-block = { $column }列目をふせがないと、4つ並べられてしまいます。
hint-avoid = すぐ上で相手に4つ並べられてしまうので、{ $column }列目はさけよう。
hint-trap = { $column }列目がいちばんよいわなで、100人中{ $percent }人が次の手をまちがえて（多いのは{ $error }列目）、こちらにチャンスがもどります。
why-trap = ここから必ず勝てるのは一度もまちがえない相手だけなので、わなをしかけよう。
people-beware = { $result ->
    [draws] { $column }列目は100人中{ $percent }人が打ちますが、引き分けどまりなのでさけよう。
   *[loses] { $column }列目は100人中{ $percent }人が打ちますが、負ける手なのでさけよう。
  }
defence-trap = { $kind ->
    [quick] { $column }列目に打とう（100人中{ $percent }人が{ $error }列目に打ち返すので、そのときは{ $answer }列目に打てば{ $moves }手で勝てます）。
    [wins] { $column }列目に打とう（100人中{ $percent }人が{ $error }列目に打ち返すので、そのときは{ $answer }列目から正しく打てば勝てます）。
    [goes-on] { $column }列目に打とう（100人中{ $percent }人が{ $error }列目に打ち返すので、そのときは{ $answer }列目がいちばんのチャンスです）。
   *[draws] { $column }列目に打とう（100人中{ $percent }人が{ $error }列目に打ち返すので、そのときは{ $answer }列目で引き分けにできます）。
  }
verdict-wins = { $moves ->
    [1] { $column }列目なら、すぐに{ $whose }の勝ちです。
   *[other] { $column }列目なら、{ $moves }手で{ $whose }の勝ちです。
  }
verdict-wins-surely = { $column }列目なら、{ $whose }の勝ちです。
verdict-with-square = { $result ->
    [wins] { $column }列目に打ち、{ $square }も打てるようになったらすぐ取れば、{ $whose }の勝ちです。
   *[draws] { $column }列目に打ち、{ $square }も打てるようになったらすぐ取れば、{ $whose }は引き分けにできます。
  }
verdict-draws = { $column }列目なら、{ $whose }は引き分けにできます。
verdict-loses = { $moves ->
    [1] { $column }列目だと、次の手で{ $whose }の負けです。
   *[other] { $column }列目だと、相手がまちがえなければ{ $moves }手で{ $whose }の負けです。
  }
verdict-lasts = { $whose }がいちばんねばれるのは{ $column }列目です。
verdict-only-hold = { $column }列目が、負けないただ1つの手です。
verdict-safe-for-now = { $column }列目は、今のところ安全です。
reason-four = これで4つ並びます。
reason-blocks = 相手が4つ並べるのをふせぐ手です。
reason-two-threats = ダブルリーチになり、相手は片方しかふせげません。
reason-stacked = リーチが上下に2つ重なり、相手が下をふせぐと上に打てるようになります。
reason-leaves-threat = { $column }列目のリーチが残ったままです。
reason-under-threat = すぐ上で相手に4つ並べられてしまいます。
why-chain = { $moves }手の連続リーチが始まります。相手は毎回ふせぐしかなく、最後にはふせぎきれなくなります。
why-plan-after-forcing = 数字は、おたがいがはじめに打つ手の順番です。
plan-new-threat = これで{ $square }にリーチができます。
plan-old-threat = { $square }のリーチが決まるのを待ちます。
plan-aim = しるしのついた4マスの並びをねらおう。
plan-odd-row = { $name }は先手なので、このような奇数の段が有利です。
plan-even-row = { $name }は後手なので、このような偶数の段が有利です。
plan-grab = { $square }は、打てるようになったらすぐ取ろう。
rule-step = { $kind ->
    [start] 真ん中の{ $column }列目から始めよう。
    [four] { $column }列目で4つ並べよう。
    [block] { $column }列目をふせごう。
    [two-threats] { $column }列目に打って、ダブルリーチを作ろう。
    [grab] { $column }列目の、しるしのマスを今取ろう。
    [on-top] 最後のコマの上、{ $column }列目に打とう。
    [even-row] 2、4、6段目の安全なマスのうち、真ん中にいちばん近い{ $column }列目に打とう。
    [safe-square] 2、4、6段目に安全なマスがないので、安全なマスのうち、真ん中にいちばん近い{ $column }列目に打とう。
   *[under-threat] 安全なマスがないので、自分のリーチの真下、{ $column }列目に打とう。
  }
rule-urgent = ルール：まず4つ並べる、できなければふせぐ、それもなければ、1手ではふせぎきれないダブルリーチを作る。
rule-grab = それもなければ、{ $square }に打てるなら取る。
rule-same-column = それもなければ、最後のコマの上が安全ならそこに打つ。だめなら2、4、6段目の安全なマス、それもなければほかの安全なマスに、なるべく真ん中の近くで打つ。
rule-even-rows = それもなければ、2、4、6段目の安全なマスに打つ（その中に最後のコマの上のマスがあれば、そこに打つ）。その段になければ、ほかの安全なマスに打つ。
rule-safe = 安全なマスとは、すぐ上に相手のリーチも自分のリーチもないマスのこと。安全なマスがなければ、自分のリーチの真下に打つ。相手のリーチの真下に打つのは、4つ並べるときか、ふせぐときだけ。
exception-title = ルールの例外。
exception-reason = { $kind ->
    [two-threats] { $tried }、{ $name }にダブルリーチを作られるので、{ $advice }。
    [threat] { $tried }、{ $name }に{ $square }のリーチを作られるので、{ $advice }。
    [spoils] { $tried }、{ $name }に{ $square }を取られてしるしの並びがだめになるので、{ $advice }。
   *[takes] { $tried }、{ $name }に{ $square }を取られるので、{ $advice }。
  }
exception-remember = ここは覚える手なので、{ $advice }。
exception-on-top = 上に打つと
exception-column = ルールどおり{ $column }列目に打つと
exception-play = { $column }列目に打とう
exception-look = ほかの手をさがそう
plan-runs-out = いちばん長くねばっても、{ $name }は安全な手がなくなります。
plan-ends = 相手がいちばん長くねばっても、{ $name }が{ $square }で4つ並べます。
why-cases = 相手がどこに打っても、勝てる手があります。
case-if = 相手が{ $replies }列目なら、{ $answer }打とう。
case-otherwise = それ以外なら、{ $answer }打とう。
case-always = どの場合も、{ $answer }打とう。
case-column = { $column }列目に
case-on-top = その上に
list-or = { $first }か{ $last }
list-comma = { $first }、{ $rest }
why-line = 数字は、{ $square }で4つ並べるための進め方の一例です。
why-only-win = 勝てるのはこの列だけです。
why-only-hold = ほかの列では、どれも負けになります。
why-stops-two-threats = 打てる列の半分以上は、{ $name }にダブルリーチをゆるす手になります。
why-stops-chain = 打てる列の半分以上は、{ $name }に連続リーチでの勝ちをゆるす手になります。
why-stays-out = 打てる列の半分以上は、コマがリーチの真下に入ってしまいます。
why-danger = { $who ->
    [you] { $square }にあなたのリーチがあります。
   *[other] { $square }に{ $name }のリーチがあるので、その真下はさけよう。
  }
why-lost = { $moves ->
    [1] それでも、相手は次の手で4つ並べられます。
    [2] それでも、相手はあと2手で勝てます。
   *[other] 相手がまちがえなければあと{ $moves }手で負けますが、ミスが1つあれば逆転できるかもしれません。
  }

## The coach: the first step of a hint in an exercise

idea-four = あと1つで4つ並ぶところがあります。
idea-block = 相手が次の手で4つ並べられるところをさがそう。
idea-two-threats = 1手でリーチが2つできる場所をさがそう。
idea-stacked = 同じ列で上下に重なる2つのリーチをさがそう。
idea-chain = 相手がふせぐしかないリーチを、続けてかけよう。
idea-force-then-wait = まずリーチをかけて相手にふせがせ、あとは待てば勝てる形にしよう。
idea-wait = あとは待つだけで勝てるようになる手をさがそう。
idea-opening = たくさんの並べ方に使えるマスをさがそう。
idea-on-top = 急ぐ手はないので、最後のコマの上のマスを見てみよう。
idea-not-on-top = 最後のコマの上には安全なマスがないので、ルールの続きを思い出そう。
idea-build = すぐにはふせげないリーチを目指して、形を作ろう。
idea-keep = しるしのマスのリーチを待ち、ほかに安全な手があるうちは、その真下に打たないようにしよう。
idea-defend = 相手の次のねらいと、相手に打たせてはいけないマスを考えよう。

## The coach: threats and examples

threat-at = { $name }は{ $square }にリーチがあるので、その真下に注意しよう。
threat-now = { $square }をふせがないと、{ $name }がそこで4つ並べられます。
threat-stay-out = { $name }は{ $column }列目に打ってはいけません。
threat-none = まだ、どちらにもリーチはありません。
example-chain = 数字のついたコマを、1つずつ見ていこう。
example-fill = 一方は作戦どおりに打ち、もう一方はできるだけ長くねばります。
example-line = これはおたがいに最善をつくした一例で、ほかの進み方もあります。
example-case = 相手が{ $column }列目に打った場合です。
example-must-block = { $name }は{ $column }列目をふせぐしかありません。
example-no-safe-move = これで{ $name }は、どこに打ってもすぐに負けてしまいます。

## The coach: slips. Each follows a sentence that says who played which column.

slip-name = { $kind ->
    [missed-win] 勝ちの見のがし
    [missed-block] ふせぎ忘れ
    [under-threat] リーチの真下に打った
    [allowed-two-threats] ダブルリーチをゆるした
    [allowed-chain] 連続リーチをゆるした
    [gave-up-threat] リーチを手放した
   *[left-no-safe-move] 安全な手がなくなった
  }
slip-missed-four = { $name }は{ $column }列目で4つ並べられたのに、勝ちを見のがしました。
slip-missed-win = { $name }は{ $column }列目なら{ $moves }手で必ず勝てたのに、見のがしました。
slip-missed-block = ふせぎ忘れたので、{ $name }が{ $column }列目に打てば4つ並びます。
slip-under-threat = リーチの真下なので、{ $name }がその上に打てば4つ並びます。
slip-two-threats = これで{ $name }は{ $column }列目でダブルリーチを作れるようになり、1手ではふせげません。
slip-chain = これで{ $name }は、連続リーチをかけて勝てるようになりました。
slip-gave-up-threat = { $name }は自分のリーチの真下に打ったので、リーチをふせがれて勝ちがなくなります。
slip-no-safe-move = 次の1手のあと、{ $name }が打てるのはリーチの真下だけになります。

## Exercises

goal-win = 勝てる手を見つけよう。
goal-quick-win = 早く勝てる手を見つけよう。
goal-hold = 負けない手を見つけよう。
goal-block = リーチをふせごう。
goal-survive = 1つしかない、負けない手を見つけよう。
goal-last = もっと長くねばれる手を見つけよう。
goal-too-late = { $number }手目ではもう手おくれなので、ここからやってみよう。
goal-mend = 対戦で打った{ $column }列目より、いい手を見つけよう。
exercise-see-squares = しるしのついたマスがポイントです。
exercise-see-columns = { $first }列目から{ $last }列目を見てみよう。
wrong-tried = { $column }列目を試しました。
wrong-missed-win = { $column }列目では、すぐ勝てる手をのがします。
wrong-slow = { $column }列目でも勝てますが、もっと早く勝つ方法があります。
wrong-other = { $column }列目も打てますが、何をさがせばよいか「ヒント」で見てみよう。
consequence = { $kind ->
    [chain] { $column }列目だと、相手に{ $reply }列目から連続リーチをかけられます。
    [threat] { $column }列目だと、相手に{ $reply }列目に打たれ、{ $square }のリーチを作られます。
    [block] { $column }列目のリーチは早すぎて、相手に{ $square }をふせがれるだけです。
    [wait] { $column }列目だと、相手は{ $reply }列目に打って、{ $square }のリーチが決まるのを待てるようになります。
    [first] { $column }列目だと、相手に大事なマスの{ $square }を先に取られます。
    [on-top] { $column }列目だと、すぐ上の大事なマス、{ $square }を相手に取られます。
   *[takes] { $column }列目だと、相手に{ $square }を取られるので、そのマスがだれに必要か見てみよう。
  }
consequence-wins = 正しく打てば、それで{ $whose }の勝ちです。
consequence-draws = 正しく打たれると、引き分けどまりです。
wrong-again = ほかの列を試そう。
wrong-better = 前よりよい手ですが、勝てる手もあります。

## Review

review-scoring = すべての手を調べています：{ $scored }/{ $total }…
review-judging = この手を調べています…
review-empty-board = 最初から一度もまちがえずに打てば、先手が勝ちます。
review-players = 青：{ $blue } · 黄色：{ $yellow }
review-given-disc = このコマは公平スタートのもので、だれかが選んだ手ではありません。
review-move = { $number }手目：{ $name }は{ $column }列目に打ちました。
review-trying = { $whose }が{ $column }列目に打った場合です。
review-theory = 理論上は{ $column }列目のほうがいい手ですが、対戦中にそこまで読める人はいません。
review-would-win = { $column }列目なら{ $whose }の勝ちでした。
review-would-win-in-theory = { $column }列目に打って、そのあと一度もまちがえなければ、{ $whose }の勝ちでした。
review-would-hold = { $column }列目なら引き分けにできました。
review-instead = { $column }列目なら、それをさけられました。
review-built = そのすきに{ $name }はしるしのついた並びを作り、{ $square }で勝ちました。
review-keeps-win = 正しく打てば{ $name }が勝てる局面のままです。
review-keeps-draw = おたがいに最善をつくせば、引き分けのままです。
review-already-lost = この手の前から、正しく打てば{ $name }が勝てる局面でした。
score-blocks = ふせいだリーチ：{ $total }回中{ $made }回
score-fours = 4つ並べるチャンスを生かした回数：{ $total }回中{ $made }回
score-errors = 勝ちや引き分けをのがした手：{ $count }手
review-moments = 見直したい場面
review-added = 「パズル」の「ミス」に{ $count }問追加しました。
review-side = どちらの手を見るか
review-line = もっとよい{ $number }手目：{ $opening }を覚える
review-moment = { $number }手目・{ $player }
review-against = 「{ $level }」と対戦
mark-error = 勝負の分かれ目
mark-opening = 序盤で負けの形に
graph-label = どちらが有利だったかを1手ごとに表したグラフ
graph-ahead = { $who ->
    [you] あなたが有利
    [computer] 相手が有利
    [blue] 青が有利
   *[yellow] 黄色が有利
  }
standing-move = { $total }手中の{ $number }手目。
standing-draw = おたがいに最善をつくせば、引き分けです。
standing-wins = { $name }は、正しく打てば必ず勝てます。
story-threat = { $name }は{ $number }手目で、{ $square }にリーチを作りました。
story-unblocked = { $name }は{ $number }手目で、リーチをふせぎませんでした。
story-missed-four = { $name }は{ $number }手目で、4つ並べるチャンスを見のがしました。
story-two-threats = { $number }手目で、{ $name }のダブルリーチができました。
story-stacked = { $number }手目で、{ $name }のリーチが上下に2つ重なりました。
story-chain = { $number }手目から、{ $name }は毎回リーチをかけ続けました。
story-ran-out = { $name }は{ $number }手目で、安全な手がなくなりました。
story-under-threat = { $name }は{ $number }手目で、リーチの真下に打ちました。
story-last-chance = { $name }の最後のチャンスは{ $number }手目でした。
story-theory = { $name }の最後のチャンスは、序盤の{ $number }手目で{ $column }列目に打つことでした。
story-never-slipped = { $name }は最初の手から勝てる局面で、一度も勝ちを手放しませんでした。
story-moment = まず{ $number }手目を見てみよう。
story-draw = どちらも4つ並ばないまま、盤がいっぱいになりました。
story-last-win = 必ず勝てる最後のチャンスがあったのは{ $name }で、{ $number }手目でした。
story-unfinished = この対戦は{ $moves }手まで進んでいて、まだ終わっていません。
story-resigned = { $name }がこうさんしました。

## Puzzles

puzzles-rated = レート
puzzles-daily = 今日
puzzles-mistakes = ミス
puzzles-daily-title = 今日のパズル
puzzles-mistakes-title = ミスの復習
puzzles-missed-title = 不正解のパズル
puzzles-yours = パズルの成績
puzzles-theme = パズルのテーマ
puzzles-any-theme = すべて
puzzles-difficulty = むずかしさ
difficulty-name = { $kind ->
    [easier] やさしめ
    [harder] むずかしめ
   *[normal] ふつう
  }
puzzles-hide-rating = レートをかくす
puzzles-rating = パズルのレート：{ $rating }
puzzles-tally = 1回目で正解：{ $tried }問中{ $solved }問
puzzles-none = このテーマのパズルは全部やったので、下から別のテーマを選ぼう。
puzzles-missed-none = 見直す不正解のパズルは、もうありません。
puzzles-left-open = ひととおり終わりましたが、まだ解けていない問題が{ $count }問あります。
puzzles-not-a-puzzle = この手順は、答えが1つに決まるパズルにならないので、「分析」で開きました。
puzzle-last-move = 黄色は{ $column }列目に打ちました。
puzzle-cost = 手助けやまちがいでレートが下がります。
puzzle-seen = ほかで見たパズルなので、レートは変わりません。
puzzle-theme-was = テーマは「{ $theme }」でした。
puzzle-rating-change = あなたのレート：{ $before }→{ $after }。
theme-name = { $theme ->
    [finish] 4つ並べる
    [block] ふせぐ
    [two-threats] ダブルリーチ
    [stacked-threats] 重ねリーチ
    [chain] 連続リーチ
    [stay-out] 真下をさける
    [only-defence] ただ1つの守り
    [odd-threat] 奇数段のリーチ
   *[even-threat] 偶数段のリーチ
  }
daily-share = 四目並べ・{ $date }のパズル
daily-streak = { $days }日連続で正解。
daily-streaks = 今日のパズル：{ $current }日連続（最高{ $best }日）
daily-no-streak = 連続記録に入るのは、その日のうちに解いたパズルだけです。
daily-finish-yesterday = きのうの続きを解く
calendar-title = ほかの日
calendar-earlier = 前の月
calendar-later = 次の月
calendar-solved = { $date }、正解
calendar-solved-late = { $date }、別の日に正解
mistakes-tally = 直せたミス：{ $found }問中{ $mended }問
mistakes-searching = 最近の対戦を調べています…
mistakes-none = コンピューターとの対戦でのミスが、2回続けて正解するまでここに出ます。
mistake-starts-again = ヒントやまちがいがあったので、この問題は明日また出ます。
history-title = パズルの記録
history-none = ちょうせんしたパズルは、すべてここに残ります。
history-help = 選ぶともう一度解けます。レートは変わりません。
history-missed-means = ヒントを使ったり、まちがえたりしたパズルは、不正解になります。
history-themes = テーマ別の成績
history-tried = ちょうせんしたパズル
history-missed = 不正解のパズルを見直す（{ $count }）
history-practise = 練習する：{ $theme }
history-strongest = いちばん得意なテーマ：{ $theme }。
history-weakest = いちばん苦手なテーマ：{ $theme }。
history-solved = 正解
history-not-solved = 不正解
history-mended = あとで正解

## Learn

learn-progress = 終わったレッスン：{ $done }/{ $total }
learn-solved = { $total }問中{ $solved }問正解
learn-exercises = 練習問題
learn-page = ステップ { $number }/{ $total }
learn-exercise = 第{ $number }問
learn-exercise-solved = 第{ $number }問、正解
learn-skip-cost = とばした問題は正解になりません。全部解くと、レッスンが終わります。
learn-next = 次はこれ
learn-done = クリア
learn-goal = 手助けなしの本番
learn-follow-arrow = やじるしの ある { $column }に いれよう！
chapter-tactics = 基本とわざ
chapter-middle-game = 中盤
chapter-opening = 「完ぺき」に勝つまで
guide-label = 手助けの量
guide-moves = 毎回教える
guide-ideas = 考え方だけ
guide-none = 手助けなし

## Openings. An opening is a few moves that are learned by heart; $name and $opening are its `opening-name`.

openings-title = 定石
openings-practice-title = 定石の練習
family-name = { $family ->
    [tower] タワー
    [neighbour] となり
    [wing] ウイング
    [edge] はし
    [detour] より道
    [defence] 守り
   *[second] 後手
  }
family-blurb = { $family ->
    [tower] 真ん中に5つ積んだあと、「完ぺき」がその列をうめます。
    [neighbour] 真ん中に5つ積んだあと、「完ぺき」が3列目か5列目に打ちます。
    [wing] 真ん中に5つ積んだあと、「完ぺき」が2列目か6列目に打ちます。
    [edge] 真ん中に5つ積んだあと、「完ぺき」が1列目か7列目に打ちます。
    [detour] 相手が早めに真ん中をはなれたときの、あなたの2回目と3回目の手です。
    [defence] 相手が真ん中から始めて、一度もまちがえなければ、相手の勝ちです。それでも人が相手なら、これがいちばんチャンスのある手です（人の打ち方をまねた計算によります）。
   *[second] 相手が真ん中以外から始めたときの手です。1、2、6、7列目なら勝てます。3列目か5列目なら引き分けにできます。
  }
family-share = 7回中{ $count }回
family-known = 「完ぺき」が7回中{ $count }回で選ぶ「{ $family }」を、全部覚えました。
opening-name = { $family }{ $number }
opening-mirrored = { $opening }（左右反対）
openings-part = パート { $number }/{ $total }
openings-share = ルールと覚えた手で、「完ぺき」との対戦の{ $percent }%に勝てます。
openings-repeat = 復習する（{ $count }手）
openings-learn = { $opening }を覚える
openings-left = 今日復習する残りの手：{ $count }
openings-limit = ルールと例外は、「完ぺき」の手に対して証明されています。相手がもっと弱い手を打つと通用しないことがありますが、「ヒント」なら勝ち方がわかります。
openings-idea = { $kind ->
    [wait] ねらい：{ $square }にリーチを作り、黄色がその真下に打つしかなくなるまで待つ。
   *[force] ねらい：{ $square }にリーチを作り、黄色がリーチをふせぎきれなくなったら、そこで勝つ。
  }
openings-mirror = 今度は左右が反対です。3列目は5列目、2列目は6列目、1列目は7列目になります。
openings-shown = これがお手本で、自分で思い出して打てたら、覚えたことになります。
openings-again = 手助けがあったので、もう一度、自分で思い出して打ってみよう。
openings-remembered = 自分で思い出して打てたので、もう覚えましたね！
openings-count = 覚えた例外：{ $known }/{ $total }。
openings-known = 覚えた
openings-partly-known = { $known }/{ $total }手
openings-none-due = 定石は全部覚えて今日の復習も終わったので、「完ぺき」との対戦で試してみよう！
openings-recall = 覚えた手を打とう。
openings-recall-rule = ルールどおりに打ち、例外に気をつけよう。
opening-other-way = { $guess }列目も打てますが、ここでは{ $column }列目で進めます。
left-line = しるしのコマで定石「{ $opening }」から外れました（定石では{ $number }手目は{ $column }列目です）。
left-rule = しるしのコマでルールから外れました（ルールでは{ $number }手目は{ $column }列目です）。

## Analyse

analysis-empty = 青と黄色の両方のコマを落とせます。前にもどって別の列に打つと、変化（別の手順）ができます。
crowd-label = ％の基準にするレート
crowd-like-me = 自分と同じ
paste-label = 手順またはリンク
paste-refused = 開けませんでした。{ $cause }
pasted-title = はりつけた対戦
pasted-opened = 下のリストの対戦：{ $count }件。
pasted-game = { $number }行目：{ $result }
pasted-commonest = 負けた側がいちばんよく見落とすこと：{ $slip }（{ $losses }回中{ $count }回）。
pasted-left-out = 次の行には、終わった対戦がありません：{ $lines }。
pasted-too-many = { $limit }行をこえています。
setup-help = 色を選んで、好きな順にマスをタップしよう。
setup-help-more = コマをタップすると消せます。1〜7のキーでも、その列のいちばん上にコマを足したり消したりできます。
setup-order-guessed = 手の順番は推測なので、ふり返りが実際の対戦とちがうことがあります。
setup-brush = タップで置くもの
setup-blue = 青
setup-yellow = 黄色
setup-erase = 消す
setup-blue-moves = 次は青の番
setup-yellow-moves = 次は黄色の番
studies-title = 研究
study-name = この研究の名前
study-untitled = 名前のない研究
study-delete = 「{ $title }」を消す
study-saved = 研究を保存しました。
study-saved-as-new = 新しい研究として保存しました。
study-name-taken = 「{ $title }」という研究はもうあります。ほかの名前にしてください。
study-name-taken-saved = 新しい研究「{ $title }」として保存しました。「{ $wanted }」は最後に保存したときのままです。
study-copy-name = { $title }のコピー
study-changed = 変えたところはまだ保存していません。下書きとして残っています。
study-rename-how = 新しい名前を入れてから、「名前を変える」を押してください。
study-renamed = 研究の名前を変えました。
study-not-saved = ブラウザーの保存場所が使えないか、いっぱいのため、研究を保存できませんでした。「共有」を使うと、リンクとして残せます。
study-deleted = 研究を消しました。「最近消した研究」からもどせます。
study-restore = 「{ $title }」をもどす
study-restored = 「{ $title }」を研究にもどしました。
study-empty = 保存する手がまだありません。
study-too-large = 1つの研究に入るのは{ $limit }手までです。
study-damaged = 変化がとちゅうで切れているか、打てない手が入っています。
drafts-title = 下書き
drafts-help = 保存していないものはここに残ります。残るのは新しいほうから{ $limit }件です。
draft-untitled = 名前のない下書き
draft-of = 「{ $title }」の下書き
draft-discard = この下書きを消す
deleted-title = 最近消した研究
deleted-help = 消した研究は、新しいほうから{ $limit }件までもどせます。
copy-title = 局面をコピー
copy-moves = 手順で
copy-squares = マスの名前で
copy-diagram = 図で
copied = コピーしました。
link-copied = リンクをコピーしました。
copy-by-hand = これをコピーしてください：
copy-by-hand-label = コピーする文字

## Why moves or a link cannot be opened. Each is a $cause.

link-refused = このリンクは開けません。{ $cause }
link-level = 「{ $value }」というレベルはありません。
link-first = 「first」に使えるのは「player」か「computer」で、「{ $value }」は使えません。
link-players = 「players」に使えるのは1か2です。
link-start = 「start」に使えるのは、リンクに入っている手数までの数です。
link-no-lesson = その名前のレッスンはありません。
link-no-opening = その名前の定石はありません。
link-no-date = 日付として読めません。2027-03-02のように、年-月-日の順に書いてください。
link-no-screen = その名前の画面はありません。
read-no-moves = 手が1つも入っていません。
read-too-long = 対戦の手順にしては長すぎます。
read-not-a-column = { $number }手目の「{ $symbol }」という列はありません。列は1〜7か、a〜gで書きます。
read-full = { $number }手目では、{ $column }列目はもういっぱいです。
read-over = { $number }手目では、対戦はもう終わっています。
read-wrong-row = { $number }手目のコマは、{ $written }段目ではなく{ $row }段目に落ちます。
read-mixed = { $number }手目だけ書き方がちがうので、手ではなく解析ソフトの点数かもしれません。すべての手を同じ書き方にしてください。
read-numbering = { $number }手目で、リストの番号と手が合っていません。
read-diagram = 図は、7マスずつ6段で書いてください。
read-ambiguous = このリストは、列を0から数えているのか、1から数えているのかわかりません。
read-from-zero = 0から数える
read-from-one = 1から数える
read-two-readings = { $first }とも{ $second }とも読めます。
read-first-way = 1つ目の読み方
read-second-way = 2つ目の読み方
read-brackets = { $number }手目の変化は、かっこを両方書き、その中とあとに手を書いてください。
read-variation = 変化にまちがいがあります。{ $cause }
read-caption = 先手や手番や勝ち負けの説明が、盤と合いません。
grid-floating = { $square }のコマの下に何もありません。
grid-counts = 先手のコマが{ $first }個、後手のコマが{ $second }個あります。先手のコマは、後手と同じ数か、1個多い数にしてください。
grid-colour-counts = かわりばんこに打つので、コマの数の差は1個までです。今は青が{ $blue }個、黄色が{ $yellow }個あります。
grid-won = 最後のコマを打つ前に、もう勝負がついています。
grid-colour-won = { $colour ->
    [blue] 最後のコマを打つ前に青が勝っているので、ここまで対戦は続きません。
   *[yellow] 最後のコマを打つ前に黄色が勝っているので、ここまで対戦は続きません。
  }
grid-no-order = どんな順番で打っても、この局面にはなりません。
grid-search-stopped = 手の順番をさがすのに時間がかかりすぎたので、中止しました。

## Record

record-results = コンピューターとの対戦
record-wins = { $wins ->
   *[other] 勝
  }
record-stars = 星：{ $count }/{ $total }
record-first-steps = まずはここから
record-empty = 対戦すると、レートが動き始めます。勝ったレベルごとに、星が1つもらえます。
record-unaided = 自力
record-draws = 引き分け
record-losses = 負け
record-unaided-means = 「自力」は、「待った」や「ヒント」などの手助けなしで勝った数です。
record-streaks = 連勝：{ $current }（最高{ $best }）
record-duels = { $first } { $wins }勝、{ $second } { $losses }勝、引き分け{ $draws }回
record-helped = おたすけあり{ $count }回
record-people = 友だちと家族
record-crown = { $count ->
    [1] 手助けなしで「完ぺき」に勝ちました。
   *[other] 手助けなしで「完ぺき」に{ $count }回勝ちました。
  }
record-people-help = 対戦した組み合わせごとの成績がここに残ります。人との対戦では、勝ち数もレートも変わりません。
rating-title = 対戦レート
rating-new = ここからスタートです。
rating-nearly = もうすぐ「{ $level }」！
rating-next = 次の目標は「{ $level }」（{ $rating }）です。
rating-all-beaten = いちばん強いレベルに勝ちました。
rating-provisional = 仮のレート
rating-provisional-means = 「?」は仮のレートのしるしです。もっと対戦するまでは、だいたいの目安です。
rating-top = いちばん上のレベルにとどいています。
rating-means = 手助けなしでコンピューターと対戦すると変わります。「互角」の相手は、あなたと同じレートです。
weakness-name = { $kind ->
    [missed-four] 4つ並べる
    [upright-block] たてをふせぐ
    [across-block] 横をふせぐ
    [diagonal-block] ななめをふせぐ
    [under-threat] リーチの真下をさける
    [two-threats] ダブルリーチ
   *[chain] 連続リーチ
  }
weakness-commonest = いちばん多い見落とし：
    { $slip }：最近の負け{ $losses }回のうち{ $count }回。
weakness-practise = これを練習する
record-training = パズルとレッスン
record-unfinished = とちゅうの対戦
record-discard = このとちゅうの対戦を消す
record-second-tries = 打ち直した対戦
record-second-tries-help = 終わったあとに手をもどして続けた対戦です。成績に数えるのは、どれも1回だけです。
record-past = これまでの対戦
record-past-none = 終わった対戦はすべてここに残り、いつでもふり返れます。
filter-any = すべて
filter-result = 結果
filter-result-name = { $result ->
    [win] 勝ち
    [loss] 負け
   *[draw] 引き分け
  }
filter-none = 条件に合う対戦はありません。
record-file = 記録の保存と引っこし
record-file-help = 記録は、このブラウザーの中だけにあります。移すには、ここでコピーして、別の端末ではりつけます。「書き出す」と「取りこむ」なら、同じことをファイルでできます。
record-paste = 記録をはりつける
record-copied = コピーしました。移したい先で「記録」を開いて、はりつけてください。メッセージで自分に送ることもできます。
record-too-long = この記録は長すぎてコピーできないので、ファイルにします。
record-erasable = このブラウザーは、1週間使わないと記録を消します。残すには、記録をコピーして、ブラウザーの共有メニューで「ホーム画面に追加」を選び、追加したゲームにはりつけてください。
record-elsewhere = ブラウザーや別の端末で遊んだことがありますか？そこで記録をコピーして、ここにはりつけてください。
record-file-whose = 「記録をコピー」「書き出す」「リセット」は、{ $player }の分だけです。
past-game = { $result ->
    [win] 「{ $level }」に勝ち
    [loss] 「{ $level }」に負け
   *[draw] 「{ $level }」と引き分け
  }
past-match = { $result ->
    [win] 「互角」（{ $rating }）に勝ち
    [loss] 「互角」（{ $rating }）に負け
   *[draw] 「互角」（{ $rating }）と引き分け
  }
past-duel = { $result ->
    [win] 青が黄色に勝ち
    [loss] 黄色が青に勝ち
   *[draw] 青と黄色の引き分け
  }
past-beat = { $winner }が{ $loser }に勝ち
past-drew = { $first }と{ $second }の引き分け
past-resigned = こうさん
export-done = ブラウザーに「{ $file }」の保存をたのみました。ファイルが見つからないときは、別の方法で記録を残してください。
export-failed = ブラウザーがファイルを保存できませんでした。
export-unreadable = 記録を読めないプレイヤーがいたため、ファイルは作りませんでした。
import-whose = これはだれの記録ですか？
import-whose-named = ファイルに{ $player }の記録があります。どのプレイヤーの記録にしますか？
import-figures = 対戦{ $games }回、勝ち{ $wins }回の記録です。
import-was-deleted = そのプレイヤーは、この端末では消されています。
import-undo = さっきの取りこみを取り消す
import-undone = 取りこみを取り消しました。
import-half-saved = ブラウザーの保存場所が使えないため、取りこみがとちゅうで止まりました。一部だけ保存されたかもしれません。あとで同じ記録をもう一度取りこんでください。
import-game-rating = 対戦レート：{ $before }→{ $after }。
import-puzzle-rating = パズルのレート：{ $before }→{ $after }。
import-deleted-games = 別の端末で消したため、ここでも消えたとちゅうの対戦：{ $count }件。
import-new-player = 新しいプレイヤー
import-leave-out = 取りこまない
import-cancelled = 何も取りこみませんでした。
import-for = { $player }：{ $report }
import-done = { $games ->
    [0] 記録を取りこみました。
   *[other] 記録を取りこみ、対戦が{ $games }件増えました。
  }
import-changed-results = 結果が変わった対戦：{ $count }件。
import-unlisted-wins = 手順のない勝ち：{ $count }件追加。
import-unfinished = とちゅうの対戦：{ $count }件追加。
import-continued = ファイルのほうが先に進んでいた対戦：{ $count }件。
import-friend-games = 新しい、または先に進んだリンク対戦：{ $count }件。
import-removed-friend-games = ファイルでは消されているか、手がもどされているリンク対戦：{ $count }件。
import-puzzles = パズルの結果：{ $count }件追加。
import-missed-puzzles = 不正解に変わったパズル：{ $count }問。
import-dailies = 解いた「今日のパズル」：{ $count }問追加。
import-exercises = 解いた練習問題：{ $count }問追加。
import-mistakes = 復習するミス：{ $count }問追加。
import-openings = 定石の練習：{ $count }回追加。
import-other = ミスの復習など、ほかの記録も追加しました。
import-studies = 研究：{ $count }件追加。
import-changed-studies = 新しく保存したほうに置きかえました：{ $titles }。
import-removed-studies = ファイルでは消されていたので、「分析」の「最近消した研究」に移しました：{ $titles }。
import-offers = ここで消した研究がファイルに入っています。もどすこともできます：{ $titles }。
quoted = 「{ $title }」
import-may-count-twice = 古い対戦の中には、合計の数しかわからないものがあります。ここでもう数えてあった場合は、二重に数えているかもしれません。
import-nothing-new = その記録の中身は、もう全部ここにあります。
import-not-saved = ブラウザーの保存場所が使えないか、いっぱいのため、何も保存できませんでした。ファイルは残しておいて、あとでもう一度試してください。
import-refused = 取りこめませんでした。{ $cause }記録は元のままです。
file-unreadable = ブラウザーがファイルを読めませんでした。
file-too-large = { $limit }MBをこえていて、記録にしては大きすぎます。
file-empty = 中身がからっぽです。
file-foreign = 四目並べの記録ではありません。
file-newer = もっと新しいバージョンのゲームで作られた記録です。
file-cut-short = データがこわれていて、終わりの部分がありません。
file-damaged = データがこわれています。
file-contradiction = データがこわれていて、{ $number }番目の対戦の手順と結果が合いません。
file-study-moves = データがこわれていて、{ $number }番目の研究がとちゅうで切れているか、打てない手が入っています。
file-study-too-large = { $number }番目の研究が{ $limit }手をこえています。
file-study-name = { $number }番目の研究の名前が{ $limit }文字をこえています。
file-mistake-moves = データがこわれていて、ミスの記録に打てない手が入っています。
file-friend-moves = データがこわれていて、リンク対戦に正しくない手が入っています。
file-long-name = { $limit }文字より長い名前が入っています。
file-too-many-players = プレイヤーが{ $limit }人より多く入っています。
file-count = データがこわれていて、対戦の数がありえないほど多くなっています。
file-clash = データがこわれていて、ここにある別の記録を上書きしてしまいます。
reset-confirm = 勝ち数、これまでの対戦、パズル、レッスン、定石の記録をリセットしますか？元にはもどせません。保存した研究と、とちゅうの対戦は残ります。
reset-only = リセットされるのは{ $player }の記録だけです。
reset-export-first = コピーを残すには、先に「書き出す」を押してください。
reset-for-good = はい、記録をリセットします
reset-save-old = リセット前の記録をファイルに残す
reset-done = 記録をリセットしました。
reset-failed = ブラウザーの保存場所が使えないため、記録をリセットできませんでした。

## Settings

settings-title = 設定
settings-starter = 先手
settings-verdicts = 列ごとの勝ち負けを表示
settings-confirm-moves = 2回タップで打つ
settings-sound = 音
settings-vibration = 振動
settings-number-keys = 1〜7のキーでコマを落とす
settings-theme = 画面の色
settings-language = 言語
settings-version = バージョン{ $version }
starter-automatic = 自動
starter-player = 青
starter-computer = 黄色
starter-turns = 交代で
theme-system = 自動
theme-light = ライト
theme-dark = ダーク
language-browser = 自動
offline-ready = オフラインでも遊べます。
offline-preparing = オフラインで遊ぶ準備をしています…
offline-failed = オフラインで遊ぶ準備がまだできていません。あとで自動的にやり直します。
offline-unavailable = このブラウザーまたはこのアドレスでは、オフラインで遊べません。

## Notices

alert-stalled = コンピューターから返事がありません。対戦は消えていないので大丈夫です。
alert-book = 序盤のデータを読みこめなかったため、はじめのうちは考えるのに時間がかかります。もう一度読みこんでいます。
alert-pack = パズルを読みこめませんでした。接続を確かめてください。
alert-language = { $language }を読みこめなかったため、今は英語で表示しています。
alert-update = 新しいバージョンがあります。
storage-blocked = ブラウザーの保存場所が使えないか、いっぱいのため、今は何も保存されません。このまま遊ぶことはできます。
storage-newer = もっと新しいバージョンのゲームが保存したデータがあるので、変えずに残しておきます。
storage-damaged-count = 保存した勝ち数を読めなかったため、これまでの対戦から数え直しました。
storage-damaged-record = 保存した記録の一部を読めませんでした。勝ち数は残っています。
storage-damaged-game = 保存した対戦を読めませんでした。
storage-damaged-work = とちゅうまでの内容を読めなかったので、最初から始めます。
storage-deleted-game = その対戦は、別のタブで消されました。
storage-damaged-setting = 保存した設定を読めませんでした。
storage-damaged-name = プレイヤーの名前を読めませんでした。記録は残っています。

## Help. Each line of a message is a paragraph or an item of a list.

help-play-title = 遊び方
help-play =
    7つの列のどれかに、かわりばんこにコマを落とします。コマは、あいているいちばん下のマスまで落ちます。たて、横、ななめのどれかに、自分のコマを先に4つ並べたほうが勝ちです。
    あなたは青で、コマには輪のもようがあります。黄色のコマは、ひし形のもようです。最後に打ったコマには点がつきます。列は左から、段は下から数えます。
help-tips-title = 勝つコツ
help-tips =
    たいていは真ん中がいちばんです。横やななめに4つ並べるには、必ず真ん中の列を通ります。
    リーチとは、そこに打てば4つ並ぶ、あいたマスのことです。同時に2つ作る「ダブルリーチ」をねらおう。1手でふせげるのは1つだけです。
    自分が打つマスの、すぐ上も見よう。あなたのコマは、相手の足場にもなります。
    先手なら3段目か5段目に、後手なら2、4、6段目にリーチを作ろう。
help-controls-title = 操作
help-controls =
    列をタップするか、1〜7のキーを押します。矢印キーで列を選び、Enterキーで落とすこともできます。数字キーは「設定」でオフにできます。
    「待った」は、あなたの手と、そのあとのコンピューターの手をもどします。「復元」を押すと、もどした手が元どおりになります。
    「新しい対戦」を押しても、今の対戦は消えません。「対戦にもどる」で続きができ、「記録」にはすべての対戦がのっています。
    「その他」には、「リーチ」「ふり返り」「分析する」「こうさん」「共有」があります。「共有」で、今の局面を開くリンクを作れます。
    「ふり返り」と「分析」では、←と→で1手ずつ動き、HomeとEndで最初と最後に移り、↑と↓で変化を切りかえます。
help-ear-title = 耳で遊ぶ
help-ear =
    スクリーンリーダーが1手ごとに読み上げます。列のボタンの上で矢印キーを押すと、その列のコマを下から順に、そしてコマが落ちる段を読み上げます。
    列のボタンの上で、Bは盤全体、Mは最近の手、Cはコーチの言葉としるしを読み上げます。Rは1つの段で、もう一度押すとその上の段です。Lは、コマが落ちるマスを通る並びです。
    ブラウズモードやタッチ操作では、コーチの言葉のあとにある「盤を言葉で見る」を押します。手、段、並びが文章で出ます。
    どれも手助けには数えません。ただし「リーチ」は、4つ並ぶマスを教えてくれるので、手助けになります。
    音をオンにすると、左の列は左から、右の列は右から聞こえ、上の段ほど高い音になります。青はやわらかい音、黄色はブザーのような音です。
help-coach-title = コーチ
help-coach =
    「ヒント」は、いちばんいい列にしるしをつけて、ねらう並びを線で示します。「なぜ？」を押すと、くわしい説明が出ます。「勝ち 3」の数字は、勝つ側の手だけを、次の手もふくめて数えたものです。
    「リーチ」は、それぞれが4つ並べられるマスにしるしをつけます。ぬりつぶされたしるしは、その側に有利な段のリーチです。列の上の×は、その側が打ってはいけない列です。マスの×は、リーチのすぐ下のマスです。
    負けたあとに「打ち直す」を押すと、まちがえたところにもどれます。「ふり返り」は、対戦の流れを説明して、打ち直したい場面を3つまで選んでくれます。そこでコマを落とすと、別の手を試せます。
help-screens-title = 強くなるには
help-screens =
    「パズル」では、あなたのレート（強さの点数）に合った問題が出ます。正解に数えるのは、ヒントなしで1回目に解けたときだけです。
    「今日のパズル」はみんな同じ問題で、月曜から日曜にかけてむずかしくなります。
    「学ぶ」には短いレッスンがあり、最後は「完ぺき」に勝つことを目指します。「定石」では、そのための手を覚えて、忘れそうなころに復習できます。
    「分析」では、はりつけた手順やリンクや図、自分で作った局面を開けます。青も黄色も自分で打ちます。
    研究には、手順と変化を残せます。研究が変わるのは「保存」を押したときだけで、保存していないものは「下書き」に残ります。
    どの画面も、とちゅうでやめてかまいません。もどると続きからできます。
help-people-title = 友だちと家族
help-people =
    相手の顔をタップして「友だちと対戦」を選ぶと、リンク対戦が始まります。1手ごとにリンクを送り合います。終わるまでヒントは使えません。
    リンクが別のブラウザーで開いてしまうときは、コピーして「友だちと対戦」の画面にはりつけてください。
    「ふたり対戦」では、1台を使ってふたりで遊びます。だれがどの色か、何勝したら勝ちかを選べます。
    「公平スタート」では、人との対戦を、どちらにも有利でない4つのコマから始めます。再戦は同じ形で、先手と後手を入れかえます。
    強さがちがうときは「おたすけ」が使えます。ひとりにリーチを見せて、ミスをしそうなときに「本当にいい？」とたずねます。
    「設定」の「プレイヤー」で、ひとりずつ記録を分けられます。切りかえるには、タブにある自分のアイコンをタップします。
help-questions-title = よくある質問
help-questions =
    「互角」とは？
    あなたと同じレートの相手です。人間どうしの対戦から学んでいるので、あなたと同じように並びを見落とすことがあります。手助けなしで勝つとレートが上がり、負けると下がります。
    コンピューターは何手先まで読むの？
    「入門」は先を読みません。両方の手を合わせて数えると、「初級」は2手、「中級」は5手、「上級」は8手先まで読みます。「達人」はさらに、勝つ側の手で数えて14手以内の、必ず勝てる手順をすべて見ぬきます。「完ぺき」は最後まで読むので、勝つには先手で真ん中から始めて、一度もまちがえないことが必要です。
    リーチは必ずふせいでくるの？
    どのレベルも、自分が4つ並べられるときは並べ、そうでなければ、負けが決まっていてもあなたのリーチをふせぎます。見落とすことがあるのは「入門」だけで、ななめに気づきません。
    コンピューターに好きな列はある？
    真ん中です。「初級」「中級」「上級」「達人」は、真ん中の列のコマ1つにつき6点を足して考えます。「入門」と「完ぺき」には、好きな列はありません。
    同じように打ち始めても、ちがう対戦になるのはなぜ？
    同じくらいよさそうな手がいくつかあると、その中からランダムに選ぶからです。
    どうなったら「並んだ」ことになるの？
    同じ色のコマが、たて、横、ななめ（どちら向きでも）に、すき間なく4つ以上続いたときです。盤のはしから反対のはしへはつながりません。
    盤がいっぱいになったら？
    42個のコマを打っても4つ並ばなければ、引き分けです。最後のコマで並んだときは勝ちになります。
    勝ち数はどこに保存されるの？
    今使っている端末の、このブラウザーの中です。どこにも送信されません。コマのない盤から始めてコンピューターに勝つと、1つの対戦につき1回だけ数えます。
    記録が消えることはある？
    ブラウザーのデータを消すと、記録も消えます。Safariは、1週間ほど使っていないサイトのデータも消します。また、ホーム画面に追加したゲームは、記録のない状態から始まります。記録を残したり移したりするには、「記録」で「記録をコピー」を押して、移したい先の「記録」にはりつけてください。「書き出す」と「取りこむ」を使うと、ファイルでも移せます。
    インストールするには？
    ブラウザーが対応していれば、「設定」で「インストール」を押します。iPhoneやiPadでは、Safariの共有メニューを開いて「ホーム画面に追加」を選びます。オフラインで遊べるようになると、「設定」に表示されます。

## Lessons. A diagram's text is also what a blind player hears of it.

lesson-four-in-a-row-title = 4つ ならべよう
lesson-four-in-a-row-text = まっすぐ 4つ ならべたら かち！
lesson-four-in-a-row-diagram = 青が、いちばん下の段の3列目から6列目に4つ並べて勝っています。
lesson-four-in-a-row-task = コマを 4つ ならべよう。
lesson-four-in-a-row-done = 4つ ならんだね、すごい！

lesson-blocking-title = あいてを とめよう
lesson-blocking-text = きいろが 4つ ならぶ まえに とめよう！
lesson-blocking-diagram = 3列目に黄色のコマが3つ積み重なっています。青は、その上の4段目に打たなければなりません。
lesson-blocking-task = きいろの ならびを とめよう。
lesson-blocking-done = じょうずに とめられたね！

lesson-centre-title = 真ん中
lesson-centre-text = 真ん中のコマはたくさんの並べ方に使えますが、はしのコマを使う並べ方は少ししかありません。横やななめに4つ並べるには、必ず4列目のマスが必要です。急ぐ手がないときは、まず真ん中を考えよう。ただし、いつも最善とはかぎりません。
lesson-centre-diagram = コマのない盤で、4列目の6マスにしるしがついています。4つの並べ方は全部で69通りあり、そのうち51通りがこの列を使います。
lesson-centre-task = できるだけ真ん中の近くに打とう。
lesson-centre-done = いいね、真ん中に近いコマほど、たくさんの並べ方に使えます。

lesson-open-three-title = 両あきの3
lesson-open-three-text = コマが3つ続いていて、その両はしのマスに打てる形を「両あきの3」といいます。ふせげるのは片方だけなので、もう片方で勝てます。作られる前にふせぐのが大切です。黄色のコマが同じ段に2つあって、まわりがあいていたら、そのとなりか間に打とう。
lesson-open-three-diagram = いちばん下の段の3、4、5列目に青のコマがあります。黄色は2列目か6列目をふせげますが、両方はふせげません。
lesson-open-three-task = 両あきの3を作るか、黄色が作るのをふせごう。
lesson-open-three-done = 両はしがあいているとふせぎきれないので、自分は作り、相手には作らせないのがコツです。

lesson-two-threats-title = ダブルリーチ
lesson-two-threats-text = そこに打てば4つ並ぶ、あいたマスを「リーチ」といいます。リーチが1つなら、かんたんにふせがれます。でも、同時に2つ作る「ダブルリーチ」ならふせぎきれません。黄色は1回に1つしか打てないからです。自分の2つの並びが交わるマスをさがそう。
lesson-two-threats-diagram = 4列目の3段目の青のコマで、4段目にリーチが2つできています。4列目はたてのリーチ、5列目はななめのリーチです。黄色は片方しかふせげません。
lesson-two-threats-task = 1手でダブルリーチを作って勝とう。
lesson-two-threats-done = ダブルリーチなので、黄色は片方しかふせげませんでした。

lesson-square-above-title = すぐ上のマス
lesson-square-above-text = コマを落とすと、黄色はその上に打てるようになります。そのマスが黄色のリーチだったら、すぐに負けてしまいます。落とす前に、すぐ上のマスを見よう。
lesson-square-above-diagram = 5列目の2段目に黄色のリーチがあります。5列目にはコマがないので、青がそこに打つと、黄色がその上に打って勝ちます。
lesson-square-above-task = 黄色のリーチの真下をさけて、安全な手を見つけよう。
lesson-square-above-done = 黄色のリーチの真下をさけたので、安全です。

lesson-stacked-threats-title = 重ねリーチと7の形
lesson-stacked-threats-text = 同じ列で上下にくっついた2つのリーチを「重ねリーチ」といいます。その列をうめていき、黄色に下のリーチをふせがせたら、上のリーチで勝てます。5つのコマを数字の7の形に並べると、重ねリーチを作れることがあります。7は左右が逆でもかまいません。
lesson-stacked-threats-diagram = 青のコマが7の形になっています。3段目の2列目から4列目までと、そこから2列目の1段目へ下りるななめの並びです。これで、5列目の3段目と4段目が重ねリーチになります。
lesson-stacked-threats-task = 上下に重なる2つのリーチで勝とう。
lesson-stacked-threats-done = 同じ列にリーチが2つ重なると、下をふせがれても上に打てます。

lesson-forcing-chains-title = 連続リーチ
lesson-forcing-chains-text = あなたが次の手で4つ並べられるとき、黄色はふせぐしかありません。つまり、黄色がどこに打つかがわかります。こういう手を続けて、最後にダブルリーチを作るのが「連続リーチ」です。まず頭の中で最後まで打ってみよう。黄色がふせいだコマが、ちょうどほしかった足場になることもあります。
lesson-forcing-chains-diagram = 青が3列目の1段目に打つと、黄色は2列目でふせぐしかありません。青がもう一度3列目に打つと、2段目の2列目と6列目でダブルリーチになります。
lesson-forcing-chains-task = 勝つまで、毎回リーチをかけ続けよう。
lesson-forcing-chains-done = 連続リーチでは相手の手が決まるので、最後まで読めます。

lesson-running-out-title = 安全な手がなくなる
lesson-running-out-text =
    青は7列目の3段目にリーチがあります。その真下には×があり、黄色がそこに打つと青が4つ並べます。
    パスはできないので、安全なマスを数えよう。残りは1列目と2列目のいちばん上の2つです。黄色が1つ、青が最後の1つを取ります。
    黄色は×に打つしかなく、青がその上で勝ちます。最後の安全なマスを自分が取れるようにしよう。
lesson-running-out-task = 黄色の安全な手をなくして勝とう。
lesson-running-out-done = 安全な手がなくなると、どちらかがリーチの真下に打つしかありません。

lesson-odd-and-even-title = 奇数と偶数のリーチ
lesson-odd-and-even-text =
    段は下から数えます。1、3、5段目が奇数、2、4、6段目が偶数です。自分の番で青と黄色のコマの数が同じなら、自分が先手です。
    列が残り1つになると、奇数の段は先手に回ってきます。ここでは青が先手なので、黄色は7列目の2段目に打つしかなく、青が3段目を取ります。
    だから、青の2列目の3段目のように、自分に有利な段にリーチを作って待とう。いつもではありませんが、それで勝てることが多いです。
lesson-odd-and-even-task = 先手なら奇数の段に、後手なら偶数の段にリーチを作ろう。
lesson-odd-and-even-done = このリーチは自分に有利な段にあるので、決まるまで待てます。

lesson-same-column-title = 同じ列に打ち返す
lesson-same-column-text =
    青は後手で、3列目の4段目にリーチがあります。黄色が最後に打ったコマの上に打つだけで、これを生かせます。
    黄色がその列の1段目に打ったら、青は2段目に打ちます。マスは2つずつうまっていきます。
    次に黄色が3段目に打てば、青が4段目で勝ちます。とちゅうでは、必要ならふせぎ、安全なマスがあるうちはリーチの真下に打たないこと。
lesson-same-column-task = 勝つまで、黄色と同じ列に打ち返そう。
lesson-same-column-done = 同じ列に打ち返すと、マスが2つずつうまって、自分に有利な段が回ってきます。

lesson-building-a-threat-title = リーチを育てる
lesson-building-a-threat-text =
    リーチは、黄色のコマが入っていない4マスの並びから始まります。先手の青は、3段目の2〜5列目の並びにコマが2つあります。
    あいている2列目と5列目のマスには、まだだれも打てません。青が片方を取れば、もう片方が奇数の段のリーチになります。
lesson-building-a-threat-task = 自分に有利な段のリーチをねらい、勝つまで打とう。
lesson-building-a-threat-done = 早めに育てた並びが、ずっとあとで勝ちを決めることがあります。

lesson-keeping-a-threat-title = リーチを守る
lesson-keeping-a-threat-text =
    青は3列目の3段目にリーチがあります。むだにしやすいので、真下の×に注意しよう。
    青がその×に打つと、黄色が上をふせぎ、勝ちがなくなります。
    だから×は黄色に残して、ほかの列に打とう。ここでは5、6、7列目のどれでも勝ちが残ります。
lesson-keeping-a-threat-task = リーチを守りながら、勝つまで打とう。
lesson-keeping-a-threat-done = 相手にいちばん長くねばられても、勝ちを守りきりました。

lesson-opening-title = 序盤の打ち方
lesson-opening-text =
    先手は、4列目から始めて正しく打てば、必ず勝てます。ほかの始め方では、勝てるとはかぎりません。
    黄色が上に打ち返してくる間は、真ん中に打ち続けよう。ここで勝ちが残るのは4列目だけです。
    黄色の1手目が2、3、5、6列目なら、真ん中では引き分けです。2列目と6列目のうち、黄色のコマから遠いほうに打とう。両あきの3は、作られる前に必ずふせごう。
lesson-opening-task = 勝ちにつながる手を見つけよう。
lesson-opening-done = これで勝ちへの道が続きます。
lesson-the-rule-title = 勝ちのルール
lesson-the-rule-text =
    1つのルールと少しの例外で、最初から最後まで「完ぺき」に勝てます。あなたが先手で、真ん中の列から始めます。
    毎回、まず急ぐ手をさがそう。4つ並べる。できなければ、この2列目のようにふせぐ。それもなければ、1手ではふせぎきれないダブルリーチを作る。
    急ぐ手がなければ、黄色の最後のコマの上に打ちます。ここでは3列目です。
    ただし、そのマスが安全なときだけです。リーチの真下は、自分のリーチでも安全ではありません。そういうマスには、この5列目のように×がつきます。
    上がいっぱいか×なら、2、4、6段目の安全なマスに、なるべく真ん中の近くで打ちます。ここでは7列目です。
    2、4、6段目に安全なマスがなければ、ほかの安全なマスに、なるべく真ん中の近くで打ちます。同じ近さならどちらでもかまいません。ここでは7列目です。
    安全なマスが1つもなければ、自分のリーチの真下に、なるべく真ん中の近くで打ちます。ここでは3列目です。
    なぜ勝てるのでしょう。先手には、最後に残った列で1、3、5段目が回ってきます。その段のリーチ（ここでは2列目の3段目）は、待つだけでよいのです。
    上に打ち返すと、ほかの列は2つずつうまります。最後に黄色は×に打つしかなくなり、あなたがその上で4つ並べます。
    ルールだけでは足りないときは、この3列目のように覚えた手を打ちます。それは「定石」で学べます。ルールも例外も「完ぺき」向けなので、相手がもっと弱い手を打ったら「ヒント」を見よう。
lesson-the-rule-task = 最後までルールどおりに打とう。
lesson-the-rule-done = ルールだけで、まちがえない相手に勝てました。

lesson-beat-perfect-title = 「完ぺき」に勝とう
lesson-beat-perfect-text = ルールと例外を使って、最初から最後まで打ってみよう。コーチが毎回、打つ手と理由を教え、ほかの手は取り消します。勝てたら手助けを減らしてみよう。
lesson-beat-perfect-diagram = コマのない盤です。勝てる最初の手は4列目の1段目だけで、そこにしるしがついています。
lesson-beat-perfect-task = ルールと例外で、最後まで勝ちきろう。
lesson-beat-perfect-done = まちがえない相手に勝てたので、次は手助けを減らし、それから本番の「完ぺき」にちょうせんしよう！
