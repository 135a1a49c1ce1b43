# French. Model-translated, and not checked by a native speaker.
#
# Terms: disc pion, column colonne, row rangée, square case, line ligne (a drawn one is a trait),
# make four aligner quatre pions, board grille, threat menace, block bloquer, odd impaire, even paire,
# chain enchaînement, plan plan, move coup, game partie, match match, draw match nul, hint indice, help aide,
# helper allié, review revue (the button is Revoir), record bilan, puzzle défi, mistake erreur,
# rating classement, lesson leçon, exercise exercice, opening ouverture, study étude, variation variante,
# level niveau, rule règle, exception exception, safe sûr (case sûre, coup sûr), cross croix, on top par-dessus,
# trap piège, fair start départ équitable, from memory de mémoire, repeat réviser, suit être favorable,
# even match À ton niveau, side camp, computer ordinateur (ordi where room is tight).
# The reader is tu, and two players together are vous.

## The page

app-name = Quatre en ligne
page-title = { $screen } · Quatre en ligne
page-description = Joue à Quatre en ligne à deux ou contre l’ordinateur, du niveau enfant au jeu parfait. Le jeu fonctionne hors ligne, te montre pourquoi tu as perdu et propose des leçons et un défi par jour.
failure-no-script = Quatre en ligne a besoin de JavaScript, qui est désactivé dans ce navigateur. Tu peux quand même lire l’aide.
failure-no-wasm = Quatre en ligne a besoin de WebAssembly, qui est désactivé dans ce navigateur.
failure-too-old = Ce navigateur est trop ancien pour Quatre en ligne. Mets-le à jour ou essaies-en un autre.
failure-not-loaded = Impossible de charger le jeu. Vérifie ta connexion et recharge la page.
failure-crashed = Il y a eu un problème et le jeu s’est arrêté. Recharge la page pour continuer.
failure-reload = Recharger

## Tabs: one short word each

tab-play = Jouer
tab-puzzles = Défis
tab-learn = Leçons
tab-analyse = Analyse
tab-record = Bilan
tab-help = Aide

## Players

name = { $who ->
    [you] tu
    [computer] l’ordinateur
    [blue] Bleu
   *[yellow] Jaune
  }
name-label = { $who ->
    [you] Toi
    [computer] Ordinateur
    [blue] Bleu
   *[yellow] Jaune
  }
name-for = { $who ->
    [you] pour toi
    [computer] pour l’ordinateur
    [blue] pour Bleu
   *[yellow] pour Jaune
  }
name-for-player = pour { $player }
square = colonne { $column }, rangée { $row }

## Levels

level-name = { $level ->
    [match] À ton niveau
    [beginner] Débutant
    [easy] Facile
    [classic] Classique
    [hard] Difficile
    [expert] Expert
   *[perfect] Parfait
  }
level-blurb = { $level ->
    [match] J’ai ton niveau, et je me trompe comme un humain.
    [beginner] Je débute aussi, et les diagonales m’embrouillent !
    [easy] Rien ne presse. Je ne pense qu’à ton prochain coup.
    [classic] Je prévois cinq coups, à l’ancienne.
    [hard] Je prévois huit coups, alors gare à toi.
    [expert] Je vois les pièges de loin, mais on peut me battre.
   *[perfect] Je ne me trompe jamais. Peux-tu en dire autant ?
  }
level-beaten = { $level }, battu.

## The status line: it wraps after about 16 letters, and has no full stop

status-press-start = Prêt à démarrer
status-turn = { $who ->
    [you] À toi de jouer
    [computer] L’ordi réfléchit
    [blue] Au tour de Bleu
   *[yellow] Au tour de Jaune
  }
status-to-move = { $who ->
    [you] À toi de jouer
    [computer] L’ordi joue
    [blue] Bleu joue
   *[yellow] Jaune joue
  }
status-won = { $who ->
    [you] Tu as gagné
    [computer] L’ordi gagne
    [blue] Bleu gagne
   *[yellow] Jaune gagne
  }
status-draw = Match nul
status-lost = Tu as perdu
status-send = Envoie ton coup
status-sent = À ton ami
status-whose = Choisis un joueur
status-turn-of = { $player } joue
status-won-by = { $player } gagne
status-stalled = L’ordi ne répond plus
status-review = Revue
status-review-of = { $status } · revue
status-example = Exemple · { $status }
status-exercise-turn = À toi de jouer
status-wrong = Pas ce coup-là
status-checking = Vérification
status-right = Bien joué
status-solved = Réussi
status-loading = Un instant
status-all-done = Tout est fait
status-round-over = Fini pour l’instant
status-no-puzzles = Pas encore de défis
status-setup = Crée une position

## Buttons in the row under the board: with an icon, at most about 9 letters

button-undo = Annuler
button-redo = Rétablir
button-hint = Indice
button-review = Revoir
button-share = Partager
button-more = Plus
button-first = Début
button-back = Reculer
button-forward = Avancer
button-last = Fin
button-close = Fermer
button-clear = Vider
button-cancel = Annuler
button-read-lesson = Leçon
button-summary = Résumé
button-games = Parties

## Wide buttons in that row: at most two short words

button-start = Démarrer
button-new-game = Nouvelle partie
button-try-again = Réessayer
button-next-moment = Moment suivant
button-close-example = Fermer l’exemple
button-next-puzzle = Défi suivant
button-more-puzzles = Autres défis
button-skip = Passer
button-skip-ahead = Avancer
button-next-exercise = Exercice suivant
button-next-lesson = Leçon suivante
button-all-lessons = Les leçons
button-done = Terminé
button-do-the-rest = Faire le reste
button-from-memory = De mémoire
button-mirror = En miroir
button-go-on = Continuer
button-next-opening = Ouverture suivante
button-all-openings = Les ouvertures
button-send = Envoyer le lien
button-send-again = Renvoyer
button-rematch = Revanche

## Other buttons

button-back-to-game = Reprendre ma partie
button-restore-game = Récupérer la partie
button-try-level = Affronter { $level }
button-even-match = Jouer à mon niveau
button-play-perfect = Jouer contre Parfait
button-add-mistakes = Ajouter à mes erreurs
button-threats = Menaces
button-why = Pourquoi ?
button-coach = Coach
button-analyse = Analyser
button-play-on = Jouer la suite
button-step-through = Voir coup par coup
button-fill = Remplir la grille
button-best-line = Voir la meilleure suite
button-each-reply = Voir chaque réponse
button-play-out = Jouer jusqu’au bout
button-try-it = Essayer
button-open = Ouvrir
button-save = Enregistrer
button-save-as = Enregistrer une copie
button-rename = Renommer
button-undo-discard = Récupérer le brouillon
button-start-again = Recommencer
button-set-up = Créer une position
button-promote = En faire la variante principale
button-delete-line = Supprimer à partir d’ici
button-new-board = Nouvelle grille
button-show-more = Voir plus
button-export = Exporter
button-export-all = Exporter tous les joueurs
button-new-match = Nouveau match
button-copy-record = Copier mon bilan
button-copy-all = Copier tous les joueurs
button-add-record = Ajouter à mon bilan
button-share-file = Partager le fichier
button-bring-record = Récupérer mon bilan
button-verdicts-off = Masquer les résultats des colonnes
button-resign = Abandonner
button-resign-yes = Oui, abandonner
button-keep-playing = Continuer
button-think-again = Réfléchir
button-drop-anyway = Jouer
button-import = Importer
button-reset = Remettre à zéro
button-install = Installer
button-update = Mettre à jour
button-retry = Réessayer
button-dismiss = Masquer
link-lesson = Leçon : { $title }
invite-daily = Défi du jour

## The board

board-drops = Jouer un pion
board-drop = Jouer en colonne { $column }
slot = { $content ->
    [blue] Colonne { $column }, rangée { $row } : bleu
    [yellow] Colonne { $column }, rangée { $row } : jaune
   *[empty] Colonne { $column }, rangée { $row } : vide
  }
label-short = { $result ->
    [wins] Gagne { $moves }
    [loses] Perd { $moves }
   *[draws] Nul
  }
label-spoken = { $result ->
    [wins] victoire { $whose }
    [loses] défaite { $whose }
   *[draws] match nul { $whose }
  }
label-spoken-exactly = { $result ->
    [wins] victoire en { $moves } { $whose }
   *[loses] défaite en { $moves } { $whose }
  }
label-spoken-moves = { $moves ->
    [1] 1 coup
   *[other] { $moves } coups
  }
label-legend = Les étiquettes donnent le résultat de chaque colonne { $whose } si les deux camps jouent au mieux, et en combien de coups.
habit-short = { $percent }%
habit-spoken = { $kind ->
    [trap] { $verdict }, jouée { $percent } fois sur 100, tend le meilleur piège
   *[plain] { $verdict }, jouée { $percent } fois sur 100
  }
habit-legend = Les pourcentages disent à quelle fréquence les gens jouent chaque colonne, d’après un modèle.
habit-trap = ⚑ La colonne { $column } tend le meilleur piège : { $percent } réponses sur 100 sont mauvaises.
rows-legend = { $colour ->
    [blue] Bleu a commencé : les rangées impaires sont donc favorables à Bleu, et les rangées paires à Jaune.
   *[yellow] Jaune a commencé : les rangées impaires sont donc favorables à Jaune, et les rangées paires à Bleu.
  }
crosses-legend = Une croix marque une case juste sous une menace. Elle n’est pas sûre.
drawn-line = { $kind ->
    [four] La ligne gagnante va de la case en { $from } à la case en { $to }.
    [ring] Cases marquées : les quatre qui vont de la case en { $from } à la case en { $to }.
    [blue] Un trait bleu va de la case en { $from } à la case en { $to }.
   *[yellow] Un trait jaune va de la case en { $from } à la case en { $to }.
  }
drawn-squares = { $kind ->
    [cross] Cases pas sûres, avec une croix : { $squares }.
    [star] Une flèche indique la case en { $squares }.
    [blue] Menaces de Bleu : { $squares }.
    [yellow] Menaces de Jaune : { $squares }.
   *[ring] Marqué : { $squares }.
  }
list-squares = { $first } ; { $next }
drawn-ghost = Numéro { $number }, { $colour } : { $square }.
moves-title = Coups
moves-none = Touche une colonne pour y faire tomber un pion. Pour gagner, alignes-en quatre avant l’autre camp : à l’horizontale, à la verticale ou en diagonale.
move-name = Coup { $number }, { $player }, colonne { $column }
move-variation = variante
move-count = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
  }

## Spoken by a screen reader

announce-drop = { $player } : colonne { $column }, rangée { $row }.
announce-status = { $status }.
announce-column-full = La colonne { $column } est pleine.
announce-refused = Aucun pion n’a été joué.
announce-held = Colonne { $column }. Appuie encore pour jouer.
announce-new-game = Nouvelle partie.
announce-undone = Coup annulé.
announce-redone = Coup rétabli.
announce-resumed = Retour à ta partie.
announce-opened = Position ouverte.
announce-promoted = C’est maintenant la variante principale.
announce-deleted = Coups supprimés. « Annuler » les fait revenir.
announce-player = C’est { $player } qui joue.
announce-first-rating = Ton premier classement est de { $rating }. Ton adversaire a le même.
announce-asking = Va avec Tab sur le bouton d’une colonne, et appuie sur B pour entendre la grille, M pour les derniers coups, R pour une rangée, L pour les lignes à cet endroit et C pour le coach. En mode navigation ou au toucher, utilise le bouton « Décrire la grille ».
announce-example = Cette grille n’est qu’un exemple. « Essayer » ouvre l’exercice.
spoken-content = { $content ->
    [blue] bleu
    [yellow] jaune
   *[empty] vide
  }
spoken-own-colour = { $colour ->
    [blue] Tu as les bleus.
   *[yellow] Tu as les jaunes.
  }
spoken-empty-board = La grille est vide.
spoken-from-bottom = En partant du bas :
spoken-column = Colonne { $column } : { $discs }.
spoken-landing = { $kind ->
    [cross] { $discs }. Tombe en rangée { $row }, sur une croix.
   *[plain] { $discs }. Tombe en rangée { $row }.
  }
spoken-row = { $kind ->
    [both] Rangée { $row } : bleu en { $blue } ; jaune en { $yellow }.
    [blue] Rangée { $row } : bleu en { $blue }.
    [yellow] Rangée { $row } : jaune en { $yellow }.
   *[empty] Rangée { $row } : vide.
  }
spoken-square = Colonne { $column }, rangée { $row }.
spoken-here = ici
spoken-line = { $kind ->
    [across] À l’horizontale : { $squares }.
    [upright] Vers le haut : { $squares }.
    [rising] En montant à droite : { $squares }.
   *[falling] En descendant à droite : { $squares }.
  }
spoken-no-lines = Il n’y a aucun pion sur les lignes de cette case.
spoken-move = Coup { $number }. { $drop }
spoken-no-moves = Pas encore de coup.
describe-open = Décrire la grille
describe-moves = Derniers coups
describe-board = Toute la grille
describe-rows = Rangées
describe-lines = Lignes où un pion tomberait

## Play

play-you-are-blue = Toi : Bleu
play-you-are-yellow = Toi : Jaune
play-wins = Victoires
play-rating = Classement
play-level = Niveau
play-opponent = Adversaire
play-two-players = À deux
play-two-players-blurb = Jouez à tour de rôle sur cet appareil.
picker-title = Choisis ton adversaire
picker-open = Adversaire : { $opponent }
picker-next = Ensuite
welcome-question = Tu connais le jeu ?
welcome-answer = { $kind ->
    [new] Non
    [played] Un peu
   *[good] Très bien
  }
welcome-suggestion = { $kind ->
    [new] Commence par une leçon en images
    [played] Échauffe-toi avec un défi
   *[good] Apprends à battre Parfait
  }
play-paused = Appuie sur « Jouer la suite » quand tu veux que l’ordinateur joue.
play-next-level = Tu finis cette partie contre { $level }, et tu joueras la prochaine contre { $next }.
play-next-opponent = L’adversaire ne change pas en cours de partie : ton choix vaut pour la prochaine.
origin-shared = Partie partagée
origin-practice = Entraînement
result-first-win = Ta première victoire contre { $level } te rapporte une étoile !
result-beat-perfect = Tu as battu Parfait sans aucune aide, et la couronne est à toi !
message-perfect = Quatre en ligne : j’ai battu le jeu parfait sans aide ! 👑
result-beat-perfect-helped = Tu as battu Parfait avec de l’aide, alors essaie sans aide pour gagner la couronne !
result-shared = Une partie partagée ne compte pas dans tes victoires.
result-practice = Une partie d’entraînement ne compte pas dans tes victoires.
resign-question = Veux-tu abandonner et perdre cette partie ?
rating-cost = Avec un indice, un coup annulé ou une autre aide, cette partie n’est plus classée.
rating-helped = Tu as eu de l’aide, donc cette partie ne change pas ton classement.
rating-verdicts-on = Les résultats des colonnes sont affichés, donc cette partie ne changera pas ton classement.
rating-forfeit = Tu as pris de l’aide alors que l’ordinateur allait gagner, donc cette partie compte comme perdue pour ton classement.
rating-set-aside = L’ordinateur allait gagner cette partie. Elle compte comme perdue pour ton classement, sauf si tu y retournes et la termines sans aide.
rating-change-provisional = Ton classement de jeu : { $before } → { $after } (provisoire).
rating-first-ending = Pour ton classement, seul le premier résultat de cette partie compte.
rating-change = Ton classement de jeu : { $before } → { $after }.
rating-same = Ton classement de jeu reste à { $rating }.
today-title = Aujourd’hui
today-due-openings = Coups à réviser
today-streak = Série : { $days }
today-next = Ensuite : { $task }
today-finish = Fini pour aujourd’hui
today-done = Fini pour aujourd’hui ✓
today-due = À réviser : { $count }
today-new-opening = Nouvelle ouverture

## Two players at one device

duel-length-label = Durée du match
duel-length = { $wins ->
    [1] Une partie
   *[other] En { $wins } victoires
  }
duel-draws = Nuls : { $draws }
duel-under-way = Tout changement ici lance un nouveau match.
duel-guest = Invité
duel-guest-name = { $colour ->
    [blue] Nom de l’invité bleu, si tu veux
   *[yellow] Nom de l’invité jaune, si tu veux
  }
duel-match-won = { $player } gagne le match !
duel-next-start = { $player } commence la prochaine partie.
duel-ending-stands = Le résultat que tu as annulé compte tant que cette partie n’est pas terminée à nouveau.
fair-start = Départ équitable
fair-start-note = Les premiers pions sont tirés au sort et donnent les mêmes chances aux deux camps.
helper-label = Un allié pour un joueur
helper-name = { $kind ->
    [none] Sans allié
    [basic] Allié
   *[strong] Super allié
  }
helper-does = { $kind ->
    [basic] Il montre les menaces et te prévient si tu vas rater une ligne de quatre, oublier de bloquer ou jouer sous une menace.
   *[strong] Il montre les menaces et te prévient si tu vas rater une ligne de quatre, oublier de bloquer, jouer sous une menace ou permettre deux menaces.
  }
helper-suggestion = { $kind ->
    [basic] D’après vos classements, c’est plus juste avec un allié pour { $player }.
   *[strong] D’après vos classements, c’est plus juste avec un super allié pour { $player }.
  }
helper-for = Allié pour { $player }
helper-sole = Indice et Annuler seulement pour { $player }
helper-in-score = allié
helper-sure = Vraiment ? { $reason }
helper-four = Tu peux aligner quatre pions en colonne { $column }.
helper-block = { $player } pourrait aligner quatre pions en colonne { $column }.
helper-under = { $player } pourrait aligner quatre pions en jouant sur le tien.
helper-two-threats = { $player } pourrait jouer en colonne { $column } et créer deux menaces à la fois.

## Games by link

friend-title = Avec un ami
friend-blurb = Envoie chaque coup par lien.
friend-another = Commencer une autre partie
friend-unnamed = Ami
friend-against = Contre { $friend }
friend-tally = { $friend }, par lien : gagnées { $wins }, perdues { $losses }, nulles { $draws }
friend-begin = Joue un pion et envoie le lien à un ami, qui jouera et t’en renverra un.
friend-you-start = C’est toi qui commences : joue un pion, puis envoie le lien.
friend-moved = Ton ami a joué en colonne { $column } : joue un pion et renvoie-lui un lien.
friend-invite = Cette fois, c’est ton ami qui commence : envoie-lui le lien.
friend-send = Envoie le lien à ton ami.
friend-may-undo = D’ici là, tu peux annuler ton coup.
friend-send-ending = Envoie le lien pour que ton ami voie la fin de la partie.
friend-wait = Quand ton ami te renvoie un lien, ouvre-le ou colle-le ci-dessous.
friend-over = Pour la revanche, c’est l’autre couleur qui commence.
friend-ended-elsewhere = Cette partie s’est terminée dans un autre navigateur, donc ses derniers coups manquent ici.
friend-rematch-waits = Ton ami veut une revanche : appuie sur « Revanche » pour la jouer.
friend-both-resigned = Vous avez abandonné tous les deux, donc c’est un match nul.
friend-which-side = Dis quelle couleur tu avais, et cette partie comptera dans ton score.
friend-my-side = { $colour ->
    [blue] Je suis Bleu
   *[yellow] Je suis Jaune
  }
friend-whose = Pour qui est ce lien ?
friend-disputed = Cette partie a deux versions. Choisis avec ton ami laquelle continuer.
friend-other-way = L’autre version ({ $moves })
friend-two-ways = une des deux versions
friend-state = { $kind ->
    [turn] À toi
    [send] Envoie ton coup
    [wait] À ton ami
    [over] Terminée
    [win] Gagnée
    [loss] Perdue
   *[draw] Match nul
  }
friend-link-label = Lien pour ton ami
friend-paste = Colle un lien ici
friend-own-name = Ton nom
friend-own-name-use = Dans le lien
friend-their-name = Nom de ton ami
friend-their-name-use = Juste pour toi
friend-own-link = C’est ton propre lien. C’est à ton ami de l’ouvrir.
friend-address = { $colour ->
    [blue] Ici, tu es Bleu. Si un ami t’a envoyé cette adresse, appuie sur « Je suis Jaune ».
   *[yellow] Ici, tu es Jaune. Si un ami t’a envoyé cette adresse, appuie sur « Je suis Bleu ».
  }
friend-other-answer = Ce lien ne vient pas de la partie que tu as commencée avec cette invitation. C’est peut-être celui de quelqu’un d’autre.
friend-old-link = Ce lien est ancien. Voici où en est la partie.
friend-played-elsewhere = Ce lien contient un de tes coups qui n’a pas été joué dans ce navigateur. Vérifie qu’il est juste.
friend-contradiction = Ce lien ne correspond pas aux coups connus ici. Les deux versions sont gardées.
friend-not-here = Cette partie n’est pas enregistrée ici. Ouvre le dernier lien de ton ami pour la continuer.
friend-not-yours = Ce joueur n’a pas cette partie. Passe au joueur qui la joue, ou ouvre le dernier lien de ton ami.
friend-no-link = Il ne contient pas de lien vers une partie avec un ami.
friend-link-damaged = Il a été coupé ou modifié. Demande à ton ami de le renvoyer.
friend-link-newer = Il vient d’une version plus récente du jeu. Recharge la page et rouvre-le.
message-move = { $colour ->
    [blue] Quatre en ligne : j’ai joué en colonne { $column }. À toi, avec 🔵
   *[yellow] Quatre en ligne : j’ai joué en colonne { $column }. À toi, avec 🟡
  }
message-win = Quatre en ligne : et de quatre ! Une revanche ?
message-draw = Quatre en ligne : match nul. Une revanche ?
message-resign = Quatre en ligne : j’abandonne, tu gagnes. Revanche ?
message-rematch = Quatre en ligne : revanche ! Tu commences.
friends-title = Parties par lien
friends-under-way = En cours
friends-finished = Terminées
friends-none = Aucune partie n’est en cours. Commences-en une, ou colle le lien qu’un ami t’a envoyé.
friends-waiting = Amis qui t’attendent : { $count }
friends-delete = Supprimer cette partie : { $friend }
friends-rename = Donner un nom : { $friend }
friends-deleted = Partie supprimée.

## The players of one device. $player is a name.

players-title = Joueurs
player-unnamed = Joueur { $number }
players-switch = { $player } : changer de joueur
players-who = Qui joue ?
players-help = Chaque joueur a ses victoires, ses parties, ses défis, ses leçons et ses réglages. Un nom a { $limit } caractères au plus.
players-name = Nom
players-add = Ajouter un joueur
players-full = Cet appareil a déjà { $limit } joueurs, c’est le maximum.
players-current = Joue en ce moment
players-new-name = Nouveau nom
players-picture = Image
picture-name = { $kind ->
    [star] Étoile
    [cat] Chat
    [fish] Poisson
    [flower] Fleur
    [rocket] Fusée
    [moon] Lune
    [heart] Cœur
   *[tree] Arbre
  }
players-delete = Supprimer ce joueur
players-delete-question = Supprimer { $player }, avec toutes ses parties, ses progrès et ses études ? Tu ne pourras pas revenir en arrière. Pour en garder une copie, appuie d’abord sur « Exporter ».
players-delete-for-good = Supprimer
player-deleted = Le joueur { $player } a été supprimé. C’est maintenant { $other } qui joue.
player-switched-by-link = Cette partie appartient à { $player }, c’est donc { $player } qui joue.
players-not-saved = Ça n’a pas marché, car le stockage de ce navigateur est bloqué ou plein.
name-empty = Écris d’abord un nom.
name-too-long = Ce nom est trop long. Il peut avoir { $limit } caractères au plus.
name-taken = Il y a déjà un joueur qui s’appelle { $player }.

## The coach: hints. A number of moves counts the winner's own moves.

hint-looking = Recherche du meilleur coup…
hint-without-book = L’indice complet arrive bientôt.
hint-completes = La colonne { $column } permet d’aligner quatre pions.
hint-must-block = Bloque la colonne { $column }, sinon l’autre camp y alignera quatre pions.
hint-avoid = Évite la colonne { $column } : l’autre camp alignerait quatre pions en jouant par-dessus.
hint-trap = La colonne { $column } tend le meilleur piège : { $percent } adversaires sur 100 répondent mal, le plus souvent en colonne { $error }, et te remettent dans la partie.
why-trap = Seul un adversaire parfait est sûr de gagner dans cette position, alors tends un piège.
people-beware = { $result ->
    [draws] Évite la colonne { $column } : environ { $percent } personnes sur 100 la jouent ici, et elle ne fait que match nul.
   *[loses] Évite la colonne { $column } : environ { $percent } personnes sur 100 la jouent ici, et elle perd.
  }
defence-trap = { $kind ->
    [quick] Joue en colonne { $column } : environ { $percent } personnes sur 100 répondent en colonne { $error }, et alors la colonne { $answer } gagne en { $moves } coups.
    [wins] Joue en colonne { $column } : environ { $percent } personnes sur 100 répondent en colonne { $error }, et alors la colonne { $answer } gagne si tu joues au mieux.
    [goes-on] Joue en colonne { $column } : environ { $percent } personnes sur 100 répondent en colonne { $error }, et alors la colonne { $answer } est ta meilleure chance.
   *[draws] Joue en colonne { $column } : environ { $percent } personnes sur 100 répondent en colonne { $error }, et alors la colonne { $answer } assure le match nul.
  }
verdict-wins = { $moves ->
    [1] La colonne { $column } est tout de suite gagnante { $whose }.
   *[other] La colonne { $column } est gagnante { $whose } en { $moves } coups.
  }
verdict-wins-surely = La colonne { $column } est gagnante { $whose }.
verdict-with-square = { $result ->
    [wins] La colonne { $column } est gagnante { $whose }, mais plus tard tu devras prendre la case en { $square } dès qu’un pion peut y tomber.
   *[draws] La colonne { $column } assure le match nul { $whose }, mais plus tard tu devras prendre la case en { $square } dès qu’un pion peut y tomber.
  }
verdict-draws = La colonne { $column } assure le match nul { $whose }.
verdict-loses = { $moves ->
    [1] La colonne { $column } est perdante { $whose } dès le coup suivant.
   *[other] La colonne { $column } est perdante { $whose } en { $moves } coups face à un jeu parfait.
  }
verdict-lasts = Le mieux { $whose } est de tenter la colonne { $column }.
verdict-only-hold = La colonne { $column } est le seul coup qui ne perd pas.
verdict-safe-for-now = La colonne { $column } est sûre pour l’instant.
reason-four = Ce coup aligne quatre pions.
reason-blocks = Ce coup bloque une ligne de quatre.
reason-two-threats = Ce coup crée deux menaces à la fois, et on ne peut en bloquer qu’une.
reason-stacked = Ce coup crée deux menaces superposées, et bloquer celle du bas ouvre celle du haut.
reason-leaves-threat = Ce coup laisse une menace ouverte en colonne { $column }.
reason-under-threat = Ce coup laisse l’autre camp aligner quatre pions en jouant par-dessus.
why-chain = C’est le début d’un enchaînement de { $moves } coups. Chacun crée une menace qu’il faut bloquer, jusqu’à ce que bloquer ne suffise plus.
why-plan-after-forcing = Les numéros montrent les premiers coups des deux camps.
plan-new-threat = Cela crée une menace en { $square }.
plan-old-threat = Il faut attendre la menace en { $square }.
plan-aim = Vise la ligne de quatre marquée.
plan-odd-row = { $who ->
    [you] Tu as commencé, donc les rangées impaires comme celle-ci te sont favorables.
   *[other] { CAPITALIZE($name) } a commencé, donc les rangées impaires lui sont favorables.
  }
plan-even-row = { $who ->
    [you] L’autre camp a commencé, donc les rangées paires comme celle-ci te sont favorables.
   *[other] { CAPITALIZE($name) } joue en second, donc les rangées paires lui sont favorables.
  }
plan-grab = Prends la case en { $square } dès qu’un pion peut y tomber.
rule-step = { $kind ->
    [start] Commence au milieu, en colonne { $column }.
    [four] Aligne quatre pions en colonne { $column }.
    [block] Bloque la colonne { $column }.
    [two-threats] Crée deux menaces à la fois avec la colonne { $column }.
    [grab] Prends maintenant la case marquée, en colonne { $column }.
    [on-top] Joue par-dessus le dernier pion, en colonne { $column }.
    [even-row] En rangée 2, 4 ou 6, prends la case sûre la plus proche du milieu : colonne { $column }.
    [safe-square] Aucune case sûre n’est en rangée 2, 4 ou 6, alors prends la case sûre la plus proche du milieu : colonne { $column }.
   *[under-threat] Aucune case n’est sûre, alors joue sous une de tes menaces : colonne { $column }.
  }
rule-urgent = La règle : aligne quatre pions, sinon bloque, sinon crée deux menaces à la fois, pour qu’un seul blocage ne suffise pas.
rule-grab = Sinon, prends la case en { $square }, si un pion peut y tomber.
rule-same-column = Sinon, joue par-dessus le dernier pion, si la case est sûre. Si elle ne l’est pas, prends une case sûre en rangée 2, 4 ou 6, ou sinon n’importe quelle case sûre, le plus près possible du milieu.
rule-even-rows = Sinon, prends une case sûre en rangée 2, 4 ou 6, par-dessus le dernier pion si possible. S’il n’y en a pas, prends n’importe quelle case sûre.
rule-safe = Une case est sûre si aucune menace n’est juste au-dessus, pas même une des tiennes. Sans case sûre, joue sous une de tes menaces. Ne joue sous celle de l’autre camp que pour aligner quatre pions ou bloquer.
exception-title = Une exception à la règle.
exception-reason = { $kind ->
    [two-threats] { $tried }, { $name } pourrait créer deux menaces à la fois, alors { $advice }.
    [threat] { $tried }, { $name } pourrait créer une menace en { $square }, alors { $advice }.
    [spoils] { $tried }, { $name } pourrait prendre la case en { $square } et casser la ligne marquée, alors { $advice }.
   *[takes] { $tried }, { $name } pourrait prendre la case en { $square }, alors { $advice }.
  }
exception-remember = Retiens cette position : { $advice }.
exception-on-top = Si tu joues par-dessus
exception-column = Si tu joues en colonne { $column }, comme le dit la règle
exception-play = joue en colonne { $column }
exception-look = cherche un autre coup
plan-runs-out = { $who ->
    [you] Même en résistant au maximum, tu finis par n’avoir plus aucun coup sûr.
   *[other] Même en résistant au maximum, { $name } finit par n’avoir plus aucun coup sûr.
  }
plan-ends = { $who ->
    [you] Contre la défense la plus longue, tu alignes quatre pions en { $square }.
   *[other] Contre la défense la plus longue, { $name } aligne quatre pions en { $square }.
  }
why-cases = Contre chaque réponse, il y a un coup gagnant.
case-if = Après la colonne { $replies }, joue { $answer }.
case-otherwise = Sinon, joue { $answer }.
case-always = Quelle que soit la réponse, joue { $answer }.
case-column = en colonne { $column }
case-on-top = par-dessus
list-or = { $first } ou { $last }
list-comma = { $first }, { $rest }
why-line = Les numéros montrent un chemin possible vers une ligne de quatre en { $square }.
why-only-win = Aucune autre colonne ne gagne.
why-only-hold = Toutes les autres colonnes perdent.
why-stops-two-threats = { $who ->
    [you] Avec la plupart des colonnes, tu pourrais créer deux menaces à la fois.
   *[other] Avec la plupart des colonnes, { $name } pourrait créer deux menaces à la fois.
  }
why-stops-chain = { $who ->
    [you] Avec la plupart des colonnes, tu pourrais lancer un enchaînement gagnant.
   *[other] Avec la plupart des colonnes, { $name } pourrait lancer un enchaînement gagnant.
  }
why-stays-out = Dans la plupart des colonnes, le pion tomberait juste sous une menace.
why-danger = { $who ->
    [you] Tu as une menace en attente en { $square }.
   *[other] { CAPITALIZE($name) } a une menace en attente en { $square } : ne joue pas dessous.
  }
why-lost = { $moves ->
    [1] Mais l’autre camp peut encore aligner quatre pions au prochain coup.
    [2] Mais l’autre camp peut encore gagner en 2 coups.
   *[other] Un adversaire parfait gagnerait encore en { $moves } coups, mais une seule erreur peut retourner la partie.
  }

## The coach: the first step of a hint in an exercise

idea-four = Trois de tes pions n’attendent plus que le quatrième.
idea-block = Cherche une ligne que l’autre camp pourrait terminer au prochain coup.
idea-two-threats = Cherche un coup qui crée deux menaces à la fois.
idea-stacked = Cherche deux menaces dans la même colonne, l’une au-dessus de l’autre.
idea-chain = Crée une menace qui oblige à bloquer, puis une autre.
idea-force-then-wait = Oblige d’abord l’autre camp à bloquer : il te suffira ensuite d’attendre pour gagner.
idea-wait = Trouve le coup après lequel il te suffira d’attendre pour gagner.
idea-opening = Cherche une case par où peuvent passer beaucoup de lignes de quatre.
idea-on-top = Rien n’est urgent, alors regarde la case au-dessus du dernier pion.
idea-not-on-top = Il n’y a pas de case sûre au-dessus du dernier pion, alors pense à la suite de la règle.
idea-build = Prépare une menace qu’on ne peut pas encore bloquer.
idea-keep = Attends ta menace sur la case marquée, et ne joue pas juste dessous tant que tu as un autre coup sûr.
idea-defend = Demande-toi ce que l’autre camp jouerait ensuite, et quelles cases tu ne dois pas lui ouvrir.

## The coach: threats and examples

threat-at = { $who ->
    [you] Tu as une menace en { $square }, alors surveille la case du dessous.
   *[other] { CAPITALIZE($name) } a une menace en { $square }, alors surveille la case du dessous.
  }
threat-now = { $who ->
    [you] Tu peux aligner quatre pions en { $square } si personne ne bloque.
   *[other] { CAPITALIZE($name) } peut aligner quatre pions en { $square } si personne ne bloque.
  }
threat-stay-out = { $who ->
    [you] Tu dois éviter la colonne { $column }.
   *[other] { CAPITALIZE($name) } doit éviter la colonne { $column }.
  }
threat-none = Personne n’a encore de menace.
example-chain = Suis les pions numérotés un par un.
example-fill = Un camp suit le plan, et l’autre résiste aussi longtemps que possible.
example-line = Les deux camps jouent au mieux dans cet exemple, mais d’autres suites sont possibles.
example-case = Supposons que la réponse soit la colonne { $column }.
example-must-block = { $who ->
    [you] Tu dois bloquer la colonne { $column }.
   *[other] { CAPITALIZE($name) } doit bloquer la colonne { $column }.
  }
example-no-safe-move = { $who ->
    [you] Maintenant, quel que soit ton coup, tu perds aussitôt.
   *[other] Maintenant, quel que soit son coup, { $name } perd aussitôt.
  }

## The coach: slips. Each follows a sentence that says who played which column.

slip-name = { $kind ->
    [missed-win] Victoire manquée
    [missed-block] Blocage manqué
    [under-threat] Coup sous une menace
    [allowed-two-threats] Deux menaces concédées
    [allowed-chain] Enchaînement concédé
    [gave-up-threat] Menace gâchée
   *[left-no-safe-move] Plus aucun coup sûr
  }
slip-missed-four = { $who ->
    [you] C’est une victoire manquée : tu pouvais aligner quatre pions en jouant en colonne { $column }.
   *[other] C’est une victoire manquée : { $name } pouvait aligner quatre pions en jouant en colonne { $column }.
  }
slip-missed-win = { $who ->
    [you] C’est une victoire manquée : avec la colonne { $column }, tu pouvais forcer la victoire en { $moves } coups.
   *[other] C’est une victoire manquée : avec la colonne { $column }, { $name } pouvait forcer la victoire en { $moves } coups.
  }
slip-missed-block = { $who ->
    [you] Il fallait bloquer : tu peux maintenant aligner quatre pions en jouant en colonne { $column }.
   *[other] Il fallait bloquer : { $name } peut maintenant aligner quatre pions en jouant en colonne { $column }.
  }
slip-under-threat = { $who ->
    [you] C’est juste sous une menace : tu peux maintenant aligner quatre pions en jouant par-dessus.
   *[other] C’est juste sous une menace : { $name } peut maintenant aligner quatre pions en jouant par-dessus.
  }
slip-two-threats = { $who ->
    [you] Ce coup permet deux menaces : tu peux les créer avec la colonne { $column }, et un seul blocage ne suffira pas.
   *[other] Ce coup permet deux menaces : { $name } peut les créer avec la colonne { $column }, et un seul blocage ne suffira pas.
  }
slip-chain = { $who ->
    [you] Ce coup permet un enchaînement : tu peux maintenant créer menace sur menace, et gagner.
   *[other] Ce coup permet un enchaînement : { $name } peut maintenant créer menace sur menace, et gagner.
  }
slip-gave-up-threat = { $who ->
    [you] C’est juste sous ta propre menace : elle peut donc être bloquée, et la victoire s’envole.
   *[other] { CAPITALIZE($name) } joue juste sous sa propre menace : elle peut donc être bloquée, et la victoire s’envole.
  }
slip-no-safe-move = { $who ->
    [you] Après la réponse, tu ne peux plus jouer que sous des menaces.
   *[other] Après la réponse, { $name } ne peut plus jouer que sous des menaces.
  }

## Exercises

goal-win = Trouve le coup gagnant.
goal-quick-win = Trouve comment gagner vite.
goal-hold = Trouve un coup qui ne perd pas.
goal-block = Bloque la menace.
goal-survive = Trouve le seul coup qui ne perd pas.
goal-last = Trouve un coup qui résiste plus longtemps.
goal-too-late = Au coup { $number }, il était déjà trop tard, alors essaie à partir d’ici.
goal-mend = Trouve mieux que la colonne { $column }, que tu avais jouée ici.
exercise-see-squares = Ce sont les cases marquées qui comptent.
exercise-see-columns = Regarde les colonnes { $first } à { $last }.
wrong-tried = Tu as essayé la colonne { $column }.
wrong-missed-win = La colonne { $column } rate une victoire rapide.
wrong-slow = La colonne { $column } gagne aussi, mais il y a plus rapide.
wrong-other = La colonne { $column } est jouable, mais appuie sur « Indice » pour voir quoi chercher ici.
consequence = { $kind ->
    [chain] La colonne { $column } laisse l’autre camp lancer un enchaînement de menaces avec la colonne { $reply }.
    [threat] La colonne { $column } laisse l’autre camp jouer en colonne { $reply } et créer une menace en { $square }.
    [block] La colonne { $column } menace trop tôt : l’autre camp n’a qu’à bloquer en { $square }.
    [wait] La colonne { $column } laisse l’autre camp jouer en colonne { $reply } et attendre la menace en { $square }.
    [first] La colonne { $column } laisse l’autre camp prendre en premier la case clé, en { $square }.
    [on-top] La colonne { $column } laisse l’autre camp jouer par-dessus, et la case en { $square } est trop bonne pour la lui offrir.
   *[takes] La colonne { $column } laisse l’autre camp prendre la case en { $square }, alors regarde qui en a besoin.
  }
consequence-wins = Si les deux camps jouent au mieux, c’est gagnant { $whose }.
consequence-draws = Si les deux camps jouent au mieux, ce n’est alors qu’un match nul.
wrong-again = Essaie une autre colonne.
wrong-better = C’est mieux, mais il y a un coup gagnant.

## Review

review-scoring = Examen de chaque coup : { $scored } sur { $total }…
review-judging = Évaluation du coup…
review-empty-board = Avec un jeu parfait depuis la grille vide, le camp qui commence gagne.
review-players = Bleu : { $blue } · Jaune : { $yellow }
review-given-disc = Ce pion fait partie du départ équitable, donc personne ne l’a choisi.
review-move = { $who ->
    [you] Coup { $number } : tu as joué en colonne { $column }.
   *[other] Coup { $number } : { $name } a joué en colonne { $column }.
  }
review-trying = Essayons la colonne { $column } { $whose }.
review-theory = En théorie, la colonne { $column } était meilleure, mais personne ne pourrait le calculer en pleine partie.
review-would-win = La colonne { $column } était gagnante { $whose }.
review-would-win-in-theory = Avec un jeu parfait jusqu’au bout, la colonne { $column } était gagnante { $whose }.
review-would-hold = La colonne { $column } assurait le match nul.
review-instead = La colonne { $column } aurait évité cela.
review-built = { $who ->
    [you] Au lieu de cela, tu as eu le temps de construire la ligne marquée et de gagner en { $square }.
   *[other] Au lieu de cela, { $name } a eu le temps de construire la ligne marquée et de gagner en { $square }.
  }
review-keeps-win = { $who ->
    [you] Tu peux toujours forcer la victoire.
   *[other] { CAPITALIZE($name) } peut toujours forcer la victoire.
  }
review-keeps-draw = Si les deux camps jouent au mieux, c’est toujours match nul.
review-already-lost = { $who ->
    [you] Tu pouvais déjà forcer la victoire avant ce coup.
   *[other] { CAPITALIZE($name) } pouvait déjà forcer la victoire avant ce coup.
  }
score-blocks = Menaces bloquées : { $made } sur { $total }
score-fours = Occasions saisies d’aligner quatre pions : { $made } sur { $total }
score-errors = Coups qui ont laissé filer la victoire ou le nul : { $count }
review-moments = Moments à retenir
review-added = Ajoutés à tes erreurs, dans « Défis » : { $count }.
review-side = De qui regarder les coups
review-line = Mieux au coup { $number } : apprendre { $opening }
review-moment = Coup { $number } · { $player }
review-against = Contre { $level }
mark-error = Tournant
mark-opening = Perdue dès l’ouverture
graph-label = Qui pouvait gagner, coup par coup
graph-ahead = { $who ->
    [you] Tu mènes
    [computer] L’ordi mène
    [blue] Bleu mène
   *[yellow] Jaune mène
  }
standing-move = Coup { $number } sur { $total }.
standing-draw = Si les deux camps jouent au mieux, c’est match nul.
standing-wins = { $who ->
    [you] Tu peux forcer la victoire.
   *[other] { CAPITALIZE($name) } peut forcer la victoire.
  }
story-threat = { $who ->
    [you] Au coup { $number }, tu as créé une menace en { $square }.
   *[other] Au coup { $number }, { $name } a créé une menace en { $square }.
  }
story-unblocked = { $who ->
    [you] Au coup { $number }, tu as laissé une menace sans la bloquer.
   *[other] Au coup { $number }, { $name } a laissé une menace sans la bloquer.
  }
story-missed-four = { $who ->
    [you] Au coup { $number }, tu pouvais aligner quatre pions.
   *[other] Au coup { $number }, { $name } pouvait aligner quatre pions.
  }
story-two-threats = { $who ->
    [you] Après le coup { $number }, tu avais deux menaces à la fois.
   *[other] Après le coup { $number }, { $name } avait deux menaces à la fois.
  }
story-stacked = { $who ->
    [you] Après le coup { $number }, tu avais deux menaces l’une au-dessus de l’autre.
   *[other] Après le coup { $number }, { $name } avait deux menaces l’une au-dessus de l’autre.
  }
story-chain = { $who ->
    [you] À partir du coup { $number }, tu as créé une menace à chaque tour.
   *[other] À partir du coup { $number }, { $name } a créé une menace à chaque tour.
  }
story-ran-out = { $who ->
    [you] Au coup { $number }, tu n’avais plus aucun coup sûr.
   *[other] Au coup { $number }, { $name } n’avait plus aucun coup sûr.
  }
story-under-threat = { $who ->
    [you] Au coup { $number }, tu as joué juste sous une menace.
   *[other] Au coup { $number }, { $name } a joué juste sous une menace.
  }
story-last-chance = { $who ->
    [you] Tu as eu ta dernière chance au coup { $number }.
   *[other] { CAPITALIZE($name) } a eu sa dernière chance au coup { $number }.
  }
story-theory = { $who ->
    [you] Tu as eu ta dernière chance dès l’ouverture : la colonne { $column } au coup { $number }.
   *[other] { CAPITALIZE($name) } a eu sa dernière chance dès l’ouverture : la colonne { $column } au coup { $number }.
  }
story-never-slipped = { $who ->
    [you] Tu pouvais forcer la victoire dès le premier coup, et tu ne l’as jamais laissée filer.
   *[other] { CAPITALIZE($name) } pouvait forcer la victoire dès le premier coup, et ne l’a jamais laissée filer.
  }
story-moment = Regarde d’abord le coup { $number }.
story-draw = La grille s’est remplie sans que personne aligne quatre pions.
story-last-win = { $who ->
    [you] C’est toi qui as eu la dernière occasion de forcer la victoire, au coup { $number }.
   *[other] C’est { $name } qui a eu la dernière occasion de forcer la victoire, au coup { $number }.
  }
story-unfinished = { $moves ->
    [one] Après { $moves } coup, cette partie n’est pas terminée.
   *[other] Après { $moves } coups, cette partie n’est pas terminée.
  }
story-resigned = { $who ->
    [you] Tu as abandonné.
   *[other] { CAPITALIZE($name) } a abandonné.
  }

## Puzzles

puzzles-rated = Classés
puzzles-daily = Du jour
puzzles-mistakes = Erreurs
puzzles-daily-title = Défi du jour
puzzles-mistakes-title = Tes erreurs
puzzles-missed-title = Défis ratés
puzzles-yours = Tes défis
puzzles-theme = Thème des défis
puzzles-any-theme = Tous
puzzles-difficulty = Difficulté
difficulty-name = { $kind ->
    [easier] Plus facile
    [harder] Plus difficile
   *[normal] Normale
  }
puzzles-hide-rating = Masquer mon classement
puzzles-rating = Classement aux défis : { $rating }
puzzles-tally = Réussis au premier essai : { $solved } sur { $tried }
puzzles-none = Tu as essayé tous les défis de ce thème : choisis-en un autre ci-dessous.
puzzles-missed-none = Il ne reste aucun défi raté à refaire.
puzzles-left-open = Encore à résoudre, quand tu voudras : { $count }.
puzzles-not-a-puzzle = Ces coups ne forment pas un défi à solution unique : ils ont donc été ouverts dans « Analyse ».
puzzle-last-move = Jaune a joué en colonne { $column }.
puzzle-cost = Une aide ou un mauvais coup fait baisser ton classement.
puzzle-seen = Tu as déjà vu ce défi, donc il n’est pas classé.
puzzle-theme-was = Thème : { $theme }.
puzzle-rating-change = Ton classement : { $before } → { $after }.
theme-name = { $theme ->
    [finish] Conclure
    [block] Bloquer
    [two-threats] Deux menaces
    [stacked-threats] Menaces superposées
    [chain] Enchaînement forcé
    [stay-out] Ne pas jouer dessous
    [only-defence] La seule défense
    [odd-threat] Menace impaire
   *[even-threat] Menace paire
  }
daily-share = Défi Quatre en ligne du { $date }
daily-streak = { $days ->
    [one] Série : { $days } jour.
   *[other] Série : { $days } jours.
  }
daily-streaks = Jours d’affilée : { $current } (record : { $best })
daily-no-streak = Un défi ne compte dans ta série que s’il est réussi le jour même.
daily-finish-yesterday = Finir celui d’hier
calendar-title = Autres jours
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-solved = { $date }, réussi
calendar-solved-late = { $date }, réussi un autre jour
mistakes-tally = Erreurs corrigées : { $mended } sur { $found }
mistakes-searching = Recherche dans tes dernières parties…
mistakes-none = Tes erreurs contre l’ordinateur reviennent ici, jusqu’à ce que tu les corriges deux fois de suite.
mistake-starts-again = Tu as pris un indice ou joué un mauvais coup, donc cette erreur revient demain.
history-title = Historique des défis
history-none = Chaque défi que tu essaies est gardé ici.
history-help = Choisis-en un pour le rejouer. Ton classement ne change pas.
history-missed-means = Un défi compte comme raté s’il a fallu un indice ou si tu as joué un mauvais coup.
history-themes = Tes thèmes
history-tried = Défis essayés
history-missed = Refaire les défis ratés ({ $count })
history-practise = S’entraîner : { $theme }
history-strongest = Ton meilleur thème : { $theme }.
history-weakest = Ton thème le plus faible : { $theme }.
history-solved = Réussi
history-not-solved = Raté
history-mended = Réussi ensuite

## Learn

learn-progress = Leçons terminées : { $done } sur { $total }
learn-solved = Réussis : { $solved } sur { $total }
learn-exercises = Exercices
learn-page = Étape { $number } sur { $total }
learn-exercise = Exercice { $number }
learn-exercise-solved = Exercice { $number }, réussi
learn-skip-cost = Un exercice passé reste à faire. La leçon n’est terminée que quand tu les as tous réussis.
learn-next = Ensuite
learn-done = Terminé
learn-goal = Pour de vrai, sans aide
learn-follow-arrow = Suis la flèche jusqu’à la colonne { $column } !
chapter-tactics = Premiers pas et tactique
chapter-middle-game = Le milieu de partie
chapter-opening = En route pour battre Parfait
guide-label = Niveau d’aide
guide-moves = Les coups
guide-ideas = Les idées
guide-none = Sans aide

## Openings. An opening is a few moves that are learned by heart; $name and $opening are its `opening-name`.

openings-title = Ouvertures
openings-practice-title = Entraînement aux ouvertures
family-name = { $family ->
    [tower] Tour
    [neighbour] Voisine
    [wing] Aile
    [edge] Bord
    [detour] Détour
    [defence] Défense
   *[second] En second
  }
family-blurb = { $family ->
    [tower] Après cinq pions au centre, Parfait remplit la colonne.
    [neighbour] Après cinq pions au centre, Parfait joue en colonne 3 ou 5.
    [wing] Après cinq pions au centre, Parfait joue en colonne 2 ou 6.
    [edge] Après cinq pions au centre, Parfait joue en colonne 1 ou 7.
    [detour] Tes deuxième et troisième coups, quand l’autre camp quitte tôt le centre.
    [defence] L’autre camp commence au centre, et gagnerait quand même avec un jeu parfait. Ces coups te donnent les meilleures chances contre des gens, d’après un modèle.
   *[second] L’autre camp ne commence pas au centre. Après la colonne 1, 2, 6 ou 7, tu peux gagner, et après la 3 ou la 5, tu peux faire match nul.
  }
family-share = { $count } fois sur 7
family-known = Tu connais tout « { $family } », que Parfait choisit { $count } fois sur 7.
opening-name = { $family } { $number }
opening-mirrored = { $opening }, en miroir
openings-part = Volet { $number } sur { $total }
openings-share = La règle et les coups que tu connais gagnent { $percent } % des parties contre Parfait.
openings-repeat = Réviser les coups ({ $count })
openings-learn = Apprendre { $opening }
openings-left = Coups encore à réviser aujourd’hui : { $count }
openings-limit = La règle et ses exceptions sont prouvées contre les réponses de Parfait. Après une réponse plus faible, elles peuvent échouer, mais « Indice » trouve quand même la victoire.
openings-idea = { $kind ->
    [wait] L’idée : créer une menace en { $square }, et attendre que Jaune doive jouer dessous.
   *[force] L’idée : créer une menace en { $square }, et y gagner quand Jaune ne peut pas bloquer toutes les menaces.
  }
openings-mirror = Cette fois, la gauche et la droite sont inversées : la colonne 3 devient 5, 2 devient 6, et 1 devient 7.
openings-shown = Voilà l’ouverture, et elle comptera quand tu l’auras jouée de mémoire.
openings-again = Il t’a fallu de l’aide, alors rejoue-la encore une fois de mémoire.
openings-remembered = Tu l’as jouée de mémoire, donc tu la connais maintenant !
openings-count = Exceptions connues : { $known } sur { $total }.
openings-known = Connue
openings-partly-known = Connus : { $known } sur { $total }
openings-none-due = Tu connais toutes les ouvertures et tu as assez révisé pour aujourd’hui, alors essaie-les contre Parfait !
openings-recall = Joue ton coup de mémoire.
openings-recall-rule = Suis la règle, et guette ses exceptions.
opening-other-way = La colonne { $guess } est possible aussi, mais cette partie continue avec la colonne { $column }.
left-line = Ton pion marqué ne suit pas l’ouverture { $opening }, qui indique la colonne { $column } au coup { $number }.
left-rule = Ton pion marqué ne suit pas la règle, qui indique la colonne { $column } au coup { $number }.

## Analyse

analysis-empty = Joue les pions des deux camps. Reviens en arrière et joue dans une autre colonne pour créer une variante.
crowd-label = Pourcentages pour un classement
crowd-like-me = comme le mien
paste-label = Des coups ou un lien
paste-refused = Impossible d’ouvrir ce texte. { $cause }
pasted-title = Parties collées
pasted-opened = Parties dans la liste ci-dessous : { $count }.
pasted-game = Ligne { $number } : { $result }
pasted-commonest = Ce que les perdants ratent le plus : { $slip }, dans { $count } parties sur { $losses }.
pasted-left-out = Ces lignes ne contiennent pas de partie terminée : { $lines }.
pasted-too-many = Il y a plus de { $limit } lignes.
setup-help = Choisis une couleur, puis touche des cases dans l’ordre que tu veux.
setup-help-more = Touche un pion pour le retirer. Les touches 1 à 7 ajoutent ou effacent le pion du haut d’une colonne.
setup-order-guessed = L’ordre des coups est deviné, donc la revue peut différer de la vraie partie.
setup-brush = Ce que tu places en touchant une case
setup-blue = Bleu
setup-yellow = Jaune
setup-erase = Effacer
setup-blue-moves = À Bleu de jouer
setup-yellow-moves = À Jaune de jouer
studies-title = Études
study-name = Nom
study-untitled = Étude sans nom
study-delete = Supprimer « { $title } »
study-saved = Étude enregistrée.
study-saved-as-new = Enregistrée comme nouvelle étude.
study-name-taken = Il y a déjà une étude « { $title } ». Choisis un autre nom.
study-name-taken-saved = Enregistrée comme nouvelle étude, « { $title } ». « { $wanted } » reste telle qu’elle a été enregistrée.
study-copy-name = Copie de { $title }
study-changed = Tes changements ne sont pas encore enregistrés. Ils sont gardés comme brouillon.
study-rename-how = Écris d’abord le nouveau nom, puis appuie sur « Renommer ».
study-renamed = Étude renommée.
study-not-saved = L’étude n’est pas enregistrée, car le stockage de ce navigateur est bloqué ou plein. Utilise « Partager » pour la garder sous forme de lien.
study-deleted = Étude supprimée. Tu peux la récupérer dans « Supprimées récemment ».
study-restore = Récupérer « { $title } »
study-restored = « { $title } » est de retour dans tes études.
study-empty = Il n’y a pas encore de coups à enregistrer.
study-too-large = Une étude peut contenir { $limit } coups au maximum.
study-damaged = Ses variantes sont incomplètes ou contiennent un coup impossible.
drafts-title = Brouillons
drafts-help = Ce que tu n’as pas enregistré t’attend ici. Les { $limit } derniers brouillons sont gardés.
draft-untitled = Brouillon sans nom
draft-of = Brouillon de « { $title } »
draft-discard = Supprimer ce brouillon
deleted-title = Supprimées récemment
deleted-help = Tu peux récupérer les { $limit } dernières études supprimées.
copy-title = Copier la position
copy-moves = En coups
copy-squares = En cases
copy-diagram = En diagramme
copied = Copié.
link-copied = Lien copié.
copy-by-hand = Copie ceci :
copy-by-hand-label = Texte à copier

## Why moves or a link cannot be opened. Each is a $cause.

link-refused = Impossible d’ouvrir ce lien. { $cause }
link-level = « { $value } » n’est pas un niveau.
link-first = « first » doit valoir « player » ou « computer », et non « { $value } ».
link-players = « players » doit valoir 1 ou 2.
link-start = « start » doit être un nombre de coups du lien.
link-no-lesson = Aucune leçon ne porte ce nom.
link-no-opening = Aucune ouverture ne porte ce nom.
link-no-date = Ce n’est pas une date. Écris-la sous la forme année-mois-jour, comme 2027-03-02.
link-no-screen = Aucun écran ne porte ce nom.
read-no-moves = Il ne contient aucun coup.
read-too-long = Il est bien trop long pour être une partie.
read-not-a-column = Au coup { $number }, « { $symbol } » n’est pas une colonne. Les colonnes vont de 1 à 7, ou de a à g.
read-full = Au coup { $number }, la colonne { $column } est pleine.
read-over = Au coup { $number }, la partie est déjà terminée.
read-wrong-row = Au coup { $number }, le pion tombe en rangée { $row }, et non en rangée { $written }.
read-mixed = Le coup { $number } n’est pas écrit comme les autres : c’est peut-être un score calculé par un programme, et non un coup. Écris tous les coups de la même façon.
read-numbering = Au coup { $number }, les numéros de la liste ne correspondent pas aux coups.
read-diagram = Un diagramme doit avoir six rangées de sept cases.
read-ambiguous = Dans cette liste, les colonnes sont peut-être numérotées à partir de 0, ou à partir de 1.
read-from-zero = Compter depuis 0
read-from-one = Compter depuis 1
read-two-readings = Cela peut se lire de deux façons : { $first } ou { $second }.
read-first-way = La première façon
read-second-way = La deuxième façon
read-brackets = Au coup { $number }, une variante doit avoir ses deux parenthèses, avec des coups dedans et un coup après.
read-variation = Il y a une erreur dans une variante. { $cause }
read-caption = Le texte qui dit qui a commencé, qui doit jouer ou qui a gagné ne correspond pas à la grille.
grid-floating = Il n’y a rien sous le pion en { $square }.
grid-counts = Le nombre de pions ne va pas : le premier camp en a { $first } et le second { $second }. Le premier doit en avoir autant, ou un de plus.
grid-colour-counts = On joue à tour de rôle : il ne peut donc y avoir qu’un pion d’écart au maximum. Bleu en a { $blue } et Jaune en a { $yellow }.
grid-won = La partie était déjà gagnée avant le dernier pion.
grid-colour-won = { $colour ->
    [blue] Bleu avait déjà gagné avant le dernier pion : la partie ne pouvait donc pas continuer.
   *[yellow] Jaune avait déjà gagné avant le dernier pion : la partie ne pouvait donc pas continuer.
  }
grid-no-order = Aucune suite de coups ne mène à cette position.
grid-search-stopped = La recherche d’une suite de coups a pris trop de temps et a été arrêtée.

## Record

record-results = Contre l’ordinateur
record-wins = { $wins ->
    [one] victoire
   *[other] victoires
  }
record-stars = Étoiles : { $count } sur { $total }
record-first-steps = Pour commencer
record-empty = Joue une partie, et ton classement commencera à bouger. Chaque niveau battu te rapporte une étoile.
record-unaided = Sans aide
record-draws = Nuls
record-losses = Défaites
record-unaided-means = « Sans aide » compte les victoires sans coup annulé, sans indice ni autre aide.
record-streaks = Victoires d’affilée : { $current } (record : { $best })
record-duels = { $first } { $wins }, { $second } { $losses }, matchs nuls { $draws }
record-helped = avec un allié : { $count }
record-people = Amis et famille
record-crown = { $count ->
    [1] Tu as battu Parfait sans aide.
   *[other] Tu as battu Parfait sans aide { $count } fois.
  }
record-people-help = Le score de chaque duo est gardé ici. Les parties entre personnes ne changent ni tes victoires ni ton classement.
rating-title = Ton classement de jeu
rating-new = Tu débutes ici.
rating-nearly = Tu es presque au niveau { $level }.
rating-next = Prochaine étape : { $level }, à { $rating }.
rating-all-beaten = Tu as battu le niveau le plus fort.
rating-provisional = provisoire
rating-provisional-means = Le point d’interrogation veut dire « provisoire » : le classement reste approximatif tant que tu n’as pas joué plus de parties.
rating-top = Aucun niveau n’est plus haut.
rating-means = Il change avec les parties contre l’ordinateur que tu joues sans aide. Dans « À ton niveau », ton adversaire a le même classement que toi.
weakness-name = { $kind ->
    [missed-four] Aligner quatre pions
    [upright-block] Blocages verticaux
    [across-block] Blocages horizontaux
    [diagonal-block] Blocages en diagonale
    [under-threat] Ne pas jouer sous une menace
    [two-threats] Deux menaces à la fois
   *[chain] Enchaînements de menaces
  }
weakness-commonest = Ce qui t’échappe le plus souvent :
    { $slip } : { $count } de tes { $losses } dernières défaites.
weakness-practise = Travailler ce point
record-training = Défis et leçons
record-unfinished = Parties en cours
record-discard = Supprimer cette partie en cours
record-second-tries = Deuxièmes essais
record-second-tries-help = Ces parties étaient finies, puis tu as annulé des coups et continué. Chacune ne compte qu’une fois.
record-past = Parties terminées
record-past-none = Chaque partie que tu termines est gardée ici, pour que tu puisses la revoir.
filter-any = Tous
filter-result = Résultat
filter-result-name = { $result ->
    [win] Victoire
    [loss] Défaite
   *[draw] Match nul
  }
filter-none = Aucune partie ne correspond à ces choix.
record-file = Garder ou transférer ton bilan
record-file-help = Ton bilan n’est gardé que dans ce navigateur. Pour le transférer, copie-le ici et colle-le sur l’autre appareil. « Exporter » et « Importer » font la même chose avec un fichier.
record-paste = Colle un bilan
record-copied = Copié. À l’autre endroit, ouvre « Bilan » et colle-le. Tu peux aussi te l’envoyer dans un message.
record-too-long = Ce bilan est trop long pour être copié, donc il arrive dans un fichier.
record-erasable = Ce navigateur efface ton bilan après une semaine sans visite. Pour le garder, copie-le, choisis « Sur l’écran d’accueil » dans le menu de partage du navigateur, puis colle-le dans le jeu installé.
record-elsewhere = Tu as déjà joué dans ton navigateur ou sur un autre appareil ? Copie ton bilan là-bas, et colle-le ici.
record-file-whose = « Copier mon bilan », « Exporter » et « Remettre à zéro » ne concernent que { $player }.
past-game = { $result ->
    [win] Victoire contre { $level }
    [loss] Défaite contre { $level }
   *[draw] Match nul contre { $level }
  }
past-match = { $result ->
    [win] Victoire à ton niveau ({ $rating })
    [loss] Défaite à ton niveau ({ $rating })
   *[draw] Match nul à ton niveau ({ $rating })
  }
past-duel = { $result ->
    [win] Bleu a battu Jaune
    [loss] Jaune a battu Bleu
   *[draw] Match nul entre Bleu et Jaune
  }
past-beat = { $winner } a battu { $loser }
past-drew = Match nul entre { $first } et { $second }
past-resigned = Abandon
export-done = Le navigateur doit maintenant enregistrer « { $file } ». Si tu ne trouves pas le fichier, garde ton bilan d’une autre façon.
export-failed = Le navigateur a refusé d’enregistrer le fichier.
export-unreadable = Aucun fichier n’a été créé, car le bilan d’un joueur n’a pas pu être lu.
import-whose = À qui est ce bilan ?
import-whose-named = Le fichier contient un bilan pour { $player }. Qui est-ce ici ?
import-figures = Ses parties : { $games }, victoires : { $wins }.
import-was-deleted = Ce joueur a été supprimé de cet appareil.
import-undo = Annuler le dernier import
import-undone = L’import a été annulé.
import-half-saved = L’import s’est arrêté en route, car le stockage de ce navigateur est bloqué. Une partie du bilan a peut-être été enregistrée. Importe de nouveau le même bilan plus tard.
import-game-rating = Classement de jeu : { $before } → { $after }.
import-puzzle-rating = Classement aux défis : { $before } → { $after }.
import-deleted-games = Parties en cours supprimées sur l’autre appareil, et donc ici aussi : { $count }.
import-new-player = Un nouveau joueur
import-leave-out = Ne pas l’importer
import-cancelled = Rien n’a été importé.
import-for = { $player } : { $report }
import-done = { $games ->
    [0] Bilan importé.
    [one] Bilan importé, avec { $games } nouvelle partie.
   *[other] Bilan importé, avec { $games } nouvelles parties.
  }
import-changed-results = Parties dont le résultat a changé : { $count }.
import-unlisted-wins = Nouvelles victoires arrivées sans leur partie : { $count }.
import-unfinished = Nouvelles parties en cours : { $count }.
import-continued = Parties en cours plus avancées dans le fichier : { $count }.
import-friend-games = Parties par lien nouvelles ou plus avancées : { $count }.
import-removed-friend-games = Parties par lien supprimées dans le fichier, ou avec un coup annulé : { $count }.
import-puzzles = Nouveaux résultats de défis : { $count }.
import-missed-puzzles = Défis qui comptent maintenant comme ratés : { $count }.
import-dailies = Nouveaux défis du jour réussis : { $count }.
import-exercises = Nouveaux exercices réussis : { $count }.
import-mistakes = Nouvelles erreurs à travailler : { $count }.
import-openings = Nouveaux essais de coups d’ouverture : { $count }.
import-other = D’autres progrès ont été ajoutés, comme des essais sur tes erreurs.
import-studies = Nouvelles études : { $count }.
import-changed-studies = Remplacé par une version plus récente : { $titles }.
import-removed-studies = Supprimé dans le fichier, donc déplacé vers « Supprimées récemment » dans « Analyse » : { $titles }.
import-offers = Le fichier contient des études que tu as supprimées ici. Tu peux les récupérer : { $titles }.
quoted = « { $title } »
import-may-count-twice = Pour certaines anciennes parties, seul le total est connu. Si elles étaient déjà comptées ici, elles comptent peut-être maintenant deux fois.
import-nothing-new = Tout le contenu de ce bilan est déjà ici.
import-not-saved = Rien n’a été enregistré, car le stockage de ce navigateur est bloqué ou plein. Garde le fichier et réessaie plus tard.
import-refused = Ce bilan n’a pas été importé. { $cause } Rien n’a changé.
file-unreadable = Le navigateur n’a pas pu le lire.
file-too-large = Il dépasse { $limit } Mo, et aucun vrai bilan n’est aussi gros.
file-empty = Il est vide.
file-foreign = Ce n’est pas un bilan de Quatre en ligne.
file-newer = Il vient d’une version plus récente du jeu.
file-cut-short = Il est abîmé : il manque la fin.
file-damaged = Il est abîmé.
file-contradiction = Il est abîmé : les coups de la partie { $number } ne mènent pas à son résultat.
file-study-moves = Il est abîmé : l’étude { $number } est incomplète ou contient un coup impossible.
file-study-too-large = L’étude { $number } a plus de { $limit } coups.
file-study-name = Le nom de l’étude { $number } dépasse { $limit } caractères.
file-mistake-moves = Il est abîmé : l’une de ses erreurs contient des coups impossibles.
file-friend-moves = Il est abîmé : l’une de ses parties par lien contient des coups incorrects.
file-long-name = Il contient un nom de plus de { $limit } caractères.
file-too-many-players = Il contient plus de { $limit } joueurs.
file-count = Il est abîmé : il compte plus de parties que personne ne pourrait en jouer.
file-clash = Il est abîmé : une partie du fichier écraserait autre chose dans ton bilan.
reset-confirm = Remettre à zéro tes victoires, tes parties terminées, tes défis, tes leçons et tes ouvertures ? Tu ne pourras pas revenir en arrière. Les études enregistrées et les parties en cours sont conservées.
reset-only = Cela ne concerne que { $player }.
reset-export-first = Pour en garder une copie, appuie d’abord sur « Exporter ».
reset-for-good = Oui, remettre mon bilan à zéro
reset-save-old = Enregistrer l’ancien bilan dans un fichier
reset-done = Ton bilan a été remis à zéro.
reset-failed = Impossible de remettre le bilan à zéro, car le stockage de ce navigateur est bloqué.

## Settings

settings-title = Réglages
settings-starter = Qui commence
settings-verdicts = Afficher le résultat de chaque colonne
settings-confirm-moves = Confirmer mes coups
settings-sound = Son
settings-vibration = Vibrations
settings-number-keys = Jouer avec les touches 1 à 7
settings-theme = Thème
settings-language = Langue
settings-version = Version { $version }
starter-automatic = Automatique
starter-player = Bleu
starter-computer = Jaune
starter-turns = Alterner
theme-system = Système
theme-light = Clair
theme-dark = Sombre
language-browser = Automatique
offline-ready = Tu peux jouer hors ligne.
offline-preparing = Préparation du jeu hors ligne…
offline-failed = Tu ne peux pas encore jouer hors ligne. Le jeu va réessayer.
offline-unavailable = Le jeu hors ligne n’est pas disponible dans ce navigateur ou à cette adresse.

## Notices

alert-stalled = L’ordinateur ne répond pas. Ta partie est conservée.
alert-book = Impossible de charger le livre d’ouvertures : les premiers coups prennent donc plus de temps. Le jeu réessaie.
alert-pack = Impossible de charger les défis. Vérifie ta connexion.
alert-language = Impossible de charger la langue « { $language } » : le jeu est en anglais pour l’instant.
alert-update = Une nouvelle version est prête.
storage-blocked = Le stockage de ce navigateur est bloqué ou plein : rien n’est enregistré pour l’instant. Tu peux quand même jouer.
storage-newer = Une version plus récente du jeu a enregistré des données ici : cette version n’y touche pas.
storage-damaged-count = Le nombre de victoires enregistré était illisible : il a été recalculé à partir de tes parties.
storage-damaged-record = Un morceau du bilan enregistré était illisible. Ton nombre de victoires est conservé.
storage-damaged-game = Une partie enregistrée était illisible.
storage-damaged-work = Ce que tu avais commencé ici était illisible, alors on repart du début.
storage-deleted-game = Cette partie a été supprimée dans un autre onglet.
storage-damaged-setting = Un réglage enregistré était illisible.
storage-damaged-name = Le nom de ce joueur n’a pas pu être lu. Son bilan est conservé.

## Help. Each line of a message is a paragraph or an item of a list.

help-play-title = Comment jouer
help-play =
    À tour de rôle, chaque camp lâche un pion dans l’une des sept colonnes. Le pion tombe sur la case libre la plus basse. Le premier camp qui aligne quatre de ses pions gagne : à l’horizontale, à la verticale ou en diagonale.
    Tu as les pions bleus, marqués d’un anneau. Les pions jaunes portent un losange. Le dernier pion joué a un point. Les colonnes sont numérotées à partir de la gauche, et les rangées à partir du bas.
help-tips-title = Conseils
help-tips =
    Le centre est souvent le meilleur choix. Toute ligne horizontale ou diagonale passe par la colonne du milieu.
    Une menace est une case vide qui compléterait une ligne de quatre. Crées-en deux à la fois : on ne peut en bloquer qu’une.
    Regarde la case que ton coup ouvre. Ton pion sert de marchepied à l’autre camp.
    Si tu as commencé, vise une menace en rangée 3 ou 5. Sinon, vise la rangée 2, 4 ou 6.
help-controls-title = Commandes
help-controls =
    Touche une colonne, ou appuie sur une touche de 1 à 7. Les flèches choisissent une colonne, et Entrée y lâche le pion. Tu peux désactiver les touches 1 à 7 dans « Réglages ».
    « Annuler » reprend ton coup et la réponse de l’ordinateur. « Rétablir » les remet en place.
    « Nouvelle partie » n’efface jamais une partie. « Reprendre ma partie » t’y ramène, et tu les retrouves toutes dans « Bilan ».
    Sous « Plus », tu trouves « Menaces », « Revoir », « Analyser », « Abandonner » et « Partager », qui donne un lien vers ce qui est sur la grille.
    Dans « Revoir » et « Analyse », ← et → parcourent les coups, les touches Début et Fin vont au premier et au dernier, et ↑ et ↓ changent de variante.
help-ear-title = À l’oreille
help-ear =
    Un lecteur d’écran annonce chaque coup. Sur les boutons des colonnes, les flèches disent chaque colonne depuis le bas, et où tomberait un pion.
    Sur le bouton d’une colonne, B dit toute la grille, M les derniers coups, et C ce que le coach dit et marque. R dit une rangée : appuie encore pour celle du dessus. L dit les lignes qui passent par la case où tomberait un pion.
    En mode navigation ou sur un écran tactile, appuie sur « Décrire la grille », après les mots du coach. Les coups, les rangées et les lignes s’affichent en texte.
    Rien de cela ne compte comme une aide. Le bouton « Menaces » en est une, car il nomme les cases qui permettraient d’aligner quatre pions.
    Avec le son, tu entends la colonne de gauche à droite, et une rangée plus haute donne une note plus aiguë. Bleu a un son doux, et Jaune bourdonne.
help-coach-title = Le coach
help-coach =
    « Indice » marque l’une des meilleures colonnes et trace ses lignes, et « Pourquoi ? » t’en dit plus. « Gagne 3 » ne compte que les coups du camp gagnant, y compris le prochain.
    « Menaces » marque les cases où chaque camp alignerait quatre pions. Une marque pleine se trouve dans une rangée favorable à son camp. Une croix au-dessus d’une colonne montre qui doit l’éviter. Une croix sur une case montre qu’elle est juste sous une menace.
    Après une défaite, « Réessayer » te ramène là où ça a mal tourné. « Revoir » raconte la partie et choisit jusqu’à trois moments à rejouer. Joue alors un pion pour tester un autre coup.
help-screens-title = Progresser
help-screens =
    Dans « Défis », chaque défi est choisi selon ton classement. Il ne compte comme réussi qu’au premier essai et sans indice.
    Le défi du jour est le même pour tout le monde, et devient plus difficile du lundi au dimanche.
    Dans « Leçons », tu trouves de courtes leçons. La dernière t’apprend à battre Parfait. Dans « Ouvertures », tu apprends par cœur les coups qu’il faut, et tu les révises juste avant de les oublier.
    « Analyse » ouvre les coups, les liens et les diagrammes que tu colles, ou une position que tu crées. Tu joues les deux camps.
    Une étude garde tes coups et tes variantes. Seul « Enregistrer » la modifie, et ce qui n’est pas enregistré t’attend dans « Brouillons ».
    Tu peux t’arrêter à tout moment. Tout est encore là quand tu reviens.
help-people-title = Amis et famille
help-people =
    Touche le visage de ton adversaire, puis « Avec un ami », pour lancer une partie par lien. Après chaque coup, tu envoies un lien et ton ami t’en renvoie un. Il n’y a pas d’indice avant la fin.
    Si un lien s’ouvre dans le mauvais navigateur, copie-le et colle-le dans « Avec un ami ».
    « À deux » est fait pour deux personnes sur un même appareil. Choisis qui joue chaque couleur, et en combien de victoires se gagne le match.
    « Départ équitable » lance une partie entre deux personnes avec quatre pions qui n’avantagent personne. La revanche a les mêmes pions, avec les camps échangés.
    Un allié équilibre la partie entre deux joueurs de force différente. Il montre les menaces à l’un d’eux et demande « Vraiment ? » avant une erreur.
    « Joueurs », dans « Réglages », donne à chacun son propre bilan. Pour changer, touche ton image parmi les onglets.
help-questions-title = Questions
help-questions =
    Qu’est-ce que « À ton niveau » ?
    Un adversaire qui a le même classement que toi. Il a appris avec des parties de vraies personnes, et peut donc rater une ligne, tout comme toi. Si tu gagnes sans aide, ton classement monte. Si tu perds, il baisse.
    Combien de coups l’ordinateur prévoit-il ?
    Débutant ne prévoit rien. En comptant les coups des deux camps, Facile en prévoit deux, Classique cinq et Difficile huit. Expert voit aussi toutes les victoires forcées, jusqu’à quatorze coups du camp gagnant. Parfait voit jusqu’à la fin : pour le battre, tu dois commencer au centre et ne jamais te tromper.
    Bloque-t-il toujours ?
    Aux six niveaux, s’il peut gagner tout de suite, il le fait. Sinon, il bloque ton coup gagnant, même dans une partie perdue. Seul Débutant en rate parfois : il oublie les diagonales.
    A-t-il une colonne préférée ?
    Celle du centre. Facile, Classique, Difficile et Expert donnent six points de plus à chaque pion qui s’y trouve. Débutant et Parfait n’ont pas de préférence.
    Pourquoi les parties changent-elles alors que je commence de la même façon ?
    Il choisit au hasard parmi les coups qui lui semblent aussi bons les uns que les autres.
    Qu’est-ce qui compte comme une ligne ?
    Au moins quatre pions de la même couleur côte à côte : à l’horizontale, à la verticale ou sur l’une des deux diagonales. Une ligne s’arrête au bord : elle ne reprend pas de l’autre côté.
    Et si la grille est pleine ?
    Quarante-deux pions sans aucune ligne, c’est match nul. Une ligne faite avec le dernier pion gagne quand même.
    Où mes victoires sont-elles gardées ?
    Dans ce navigateur, sur cet appareil. Rien n’est envoyé sur Internet. Une victoire compte si tu bats l’ordinateur en partant de la grille vide, et chaque partie ne compte qu’une fois.
    Mon bilan peut-il disparaître ?
    Il est supprimé si tu effaces les données du navigateur. Safari efface aussi les données d’un site que tu n’as pas utilisé depuis environ une semaine, et un jeu ajouté à l’écran d’accueil repart de zéro. Pour garder ou transférer ton bilan, appuie sur « Copier mon bilan » dans « Bilan », puis colle-le dans « Bilan » au nouvel endroit. « Exporter » et « Importer » font de même avec un fichier.
    Comment installer le jeu ?
    Appuie sur « Installer » dans « Réglages », si ton navigateur le propose. Sur iPhone ou iPad, ouvre le menu de partage de Safari et choisis « Sur l’écran d’accueil ». Tu vois dans « Réglages » quand tu peux jouer hors ligne.

## Lessons. A diagram's text is also what a blind player hears of it.

lesson-four-in-a-row-title = Quatre en ligne
lesson-four-in-a-row-text = Quatre pions en ligne, c’est gagné !
lesson-four-in-a-row-diagram = Bleu gagne avec quatre pions dans la rangée du bas, dans les colonnes 3 à 6.
lesson-four-in-a-row-task = Mets quatre pions en ligne.
lesson-four-in-a-row-done = Quatre en ligne, bravo !

lesson-blocking-title = Bloquer
lesson-blocking-text = Ne laisse pas Jaune aligner quatre pions !
lesson-blocking-diagram = Jaune a trois pions empilés en colonne 3. Bleu doit prendre la case du dessus, en rangée 4.
lesson-blocking-task = Bloque la ligne jaune.
lesson-blocking-done = Tu l’as bloquée, bravo !

lesson-centre-title = Le centre
lesson-centre-text = Un pion au centre peut faire partie de beaucoup de lignes, et un pion au bord de quelques-unes seulement. Toute ligne horizontale ou diagonale a besoin d’une case de la colonne 4. Quand rien ne presse, le centre est donc une bonne première idée, même si ce n’est pas toujours le meilleur coup.
lesson-centre-diagram = Une grille vide où les six cases de la colonne 4 sont marquées. Sur les 69 façons d’aligner quatre pions, 51 passent par cette colonne.
lesson-centre-task = Joue le plus près possible du centre.
lesson-centre-done = Bien : c’est près du centre qu’un pion peut faire partie du plus de lignes.

lesson-open-three-title = Le trio ouvert
lesson-open-three-text = Trois pions côte à côte, avec une case jouable à chaque bout, forment un trio ouvert. On ne peut bloquer qu’un bout, et l’autre fait gagner. Réagis tôt : quand Jaune a deux pions dans une rangée avec de la place autour, joue à côté d’eux ou entre eux.
lesson-open-three-diagram = Bleu occupe les colonnes 3, 4 et 5 de la rangée du bas. Jaune peut bloquer la colonne 2 ou la colonne 6, mais pas les deux.
lesson-open-three-task = Forme un trio ouvert, ou empêche Jaune d’en former un.
lesson-open-three-done = C’est ça : on ne peut pas bloquer les deux bouts, alors crée un trio ouvert ou empêche-le à temps.

lesson-two-threats-title = Deux menaces
lesson-two-threats-text = Une menace est une case vide qui compléterait une ligne de quatre. Une seule menace est facile à bloquer. Deux à la fois, c’est trop, car Jaune ne joue qu’un pion par tour. Cherche une case où deux de tes lignes se croisent.
lesson-two-threats-diagram = Le pion bleu en colonne 4, rangée 3, crée deux menaces en rangée 4 : à la verticale en colonne 4, et en diagonale en colonne 5. Jaune ne peut en bloquer qu’une.
lesson-two-threats-task = Crée deux menaces avec un seul pion, puis gagne.
lesson-two-threats-done = Deux menaces à la fois, et Jaune ne pouvait en bloquer qu’une.

lesson-square-above-title = La case du dessus
lesson-square-above-text = Chaque pion que tu lâches permet à Jaune de jouer par-dessus. Si cette case est une menace de Jaune, tu perds aussitôt. Avant de jouer un pion, regarde la case du dessus.
lesson-square-above-diagram = Jaune a une menace en colonne 5, rangée 2. La colonne 5 est vide : si Bleu y joue, Jaune joue par-dessus et gagne.
lesson-square-above-task = Trouve un coup sûr, et ne joue pas sous les menaces de Jaune.
lesson-square-above-done = Tu n’as pas joué sous les menaces de Jaune, tu es donc à l’abri.

lesson-stacked-threats-title = Les menaces superposées et le sept
lesson-stacked-threats-text = Deux menaces dans la même colonne, l’une juste au-dessus de l’autre, sont superposées. Remplis la colonne jusqu’à ce que Jaune doive bloquer celle du bas, puis gagne avec celle du haut. Cinq pions en forme de 7, tourné dans un sens ou dans l’autre, peuvent créer ces deux menaces.
lesson-stacked-threats-diagram = Les pions bleus forment un 7 : les colonnes 2 à 4 de la rangée 3, puis une diagonale qui redescend jusqu’en colonne 2, rangée 1. Ce 7 crée des menaces superposées en colonne 5, rangées 3 et 4.
lesson-stacked-threats-task = Gagne avec deux menaces l’une au-dessus de l’autre.
lesson-stacked-threats-done = Avec deux menaces dans une colonne, bloquer celle du bas ouvre celle du haut.

lesson-forcing-chains-title = Les enchaînements forcés
lesson-forcing-chains-text = Quand tu peux aligner quatre pions au prochain coup, Jaune doit bloquer : tu sais donc où son pion va tomber. Un enchaînement est une suite de coups de ce genre, qui se termine par deux menaces à la fois. Joue-le d’abord dans ta tête : en bloquant, Jaune remplira peut-être justement les cases sur lesquelles tu veux construire.
lesson-forcing-chains-diagram = Bleu joue en colonne 3, rangée 1, et Jaune doit bloquer en colonne 2. Puis Bleu rejoue en colonne 3 et obtient deux menaces en rangée 2, dans les colonnes 2 et 6.
lesson-forcing-chains-task = Crée une menace à chaque coup jusqu’à la victoire.
lesson-forcing-chains-done = Dans un enchaînement, chaque coup force la réponse : tu peux donc tout prévoir jusqu’au bout.

lesson-running-out-title = À court de coups
lesson-running-out-text =
    Bleu a une menace en colonne 7, rangée 3. La case du dessous porte une croix : si Jaune y joue, Bleu aligne quatre pions.
    Personne ne peut passer son tour, alors compte les cases sûres. Il en reste deux, en haut des colonnes 1 et 2. Jaune en prend une, et Bleu la dernière.
    Jaune doit maintenant jouer sur la croix, et Bleu gagne par-dessus. Arrange-toi donc pour avoir la dernière case sûre.
lesson-running-out-task = Ne laisse aucun coup sûr à Jaune, puis gagne.
lesson-running-out-done = Quand il n’y a plus de coup sûr, quelqu’un doit jouer sous une menace.

lesson-odd-and-even-title = Menaces paires et impaires
lesson-odd-and-even-text =
    Compte les rangées à partir du bas. 1, 3 et 5 sont impaires, 2, 4 et 6 sont paires. Tu as commencé si, à ton tour, les deux camps ont autant de pions.
    Quand il reste une seule colonne, le camp qui a commencé en obtient les rangées impaires. Ici c’est Bleu : Jaune doit prendre la rangée 2 de la colonne 7, et Bleu a la 3.
    Crée donc une menace dans une de tes rangées, comme Bleu en colonne 2, rangée 3, puis attends. Cela gagne souvent, mais pas toujours.
lesson-odd-and-even-task = Crée une menace dans une rangée impaire si tu as commencé, sinon dans une rangée paire.
lesson-odd-and-even-done = Cette menace est dans l’une de tes rangées : tu peux donc attendre qu’elle serve.

lesson-same-column-title = Répondre dans la même colonne
lesson-same-column-text =
    Bleu a joué en second, et a une menace en colonne 3, rangée 4. Un plan simple mène à la victoire : jouer par-dessus le dernier pion de Jaune.
    Si Jaune prend la rangée 1 de cette colonne, Bleu répond en rangée 2. Les cases se remplissent deux par deux.
    Si Jaune prend ensuite la rangée 3, Bleu gagne en rangée 4. En chemin, bloque quand il le faut, et ne joue sous aucune menace tant que tu as une case sûre.
lesson-same-column-task = Réponds dans la même colonne que Jaune jusqu’à la victoire.
lesson-same-column-done = Répondre dans la même colonne partage les cases par paires, et te donne tes rangées.

lesson-building-a-threat-title = Construire une menace
lesson-building-a-threat-text =
    Une menace commence par une ligne de quatre sans pion de Jaune. Bleu a commencé, et a deux pions dans celle-ci : colonnes 2 à 5 de la rangée 3.
    Personne ne peut encore atteindre ses cases vides, en colonnes 2 et 5. Si Bleu en obtient une, l’autre devient une menace dans une rangée impaire.
lesson-building-a-threat-task = Prépare une menace dans l’une de tes rangées, et continue jusqu’à la victoire.
lesson-building-a-threat-done = Une ligne commencée à temps peut faire gagner la partie bien plus tard.

lesson-keeping-a-threat-title = Garder une menace
lesson-keeping-a-threat-text =
    Bleu a une menace en colonne 3, rangée 3. Elle est facile à gâcher : regarde la croix en dessous.
    Si Bleu joue sur cette croix, Jaune bloque par-dessus, et la victoire s’envole.
    Laisse donc la croix à Jaune, et joue ailleurs. Ici, les colonnes 5, 6 et 7 gardent toutes la victoire.
lesson-keeping-a-threat-task = Garde ta menace, et continue jusqu’à la victoire.
lesson-keeping-a-threat-done = Tu n’as pas laissé filer la victoire, même contre la défense la plus longue.

lesson-opening-title = L’ouverture
lesson-opening-text =
    Le camp qui commence peut toujours gagner avec la colonne 4. Aucun autre début ne gagne à coup sûr.
    Tant que Jaune répond par-dessus, reste au milieu. Ici, seule la colonne 4 garde la victoire.
    Si le premier pion de Jaune est en colonne 2, 3, 5 ou 6, le milieu ne donne qu’un match nul. Joue en colonne 2 ou 6, du côté opposé à Jaune. Et empêche toujours un trio ouvert.
lesson-opening-task = Trouve un coup pour rester sur le chemin de la victoire.
lesson-opening-done = Tu restes ainsi sur le chemin de la victoire.
lesson-the-rule-title = La règle
lesson-the-rule-text =
    Une règle et quelques exceptions battent Parfait, du premier pion au dernier. Tu commences, dans la colonne du milieu.
    À chaque tour, cherche d’abord ce qui est urgent. Aligne quatre pions. Sinon bloque, comme ici en colonne 2. Sinon crée deux menaces à la fois, pour qu’un blocage ne suffise pas.
    Si rien n’est urgent, joue par-dessus le dernier pion de Jaune. Ici, c’est la colonne 3.
    Mais seulement si la case est sûre. Elle ne l’est pas juste sous une menace, même la tienne. Ces cases portent une croix, comme celle du dessus en colonne 5.
    S’il n’y a plus de place par-dessus, ou s’il y a une croix, prends une case sûre en rangée 2, 4 ou 6, le plus près possible du milieu. Ici, c’est la colonne 7.
    Si ces rangées n’en ont pas, prends n’importe quelle case sûre, le plus près possible du milieu. À égalité, les deux conviennent. Ici, c’est la colonne 7.
    Si aucune case n’est sûre, joue sous une de tes menaces, le plus près possible du milieu. Ici, c’est la colonne 3.
    Pourquoi ça marche ? Tu as commencé, donc dans la dernière colonne tu as les rangées 1, 3 et 5. Une menace dans ces rangées, comme ici en colonne 2, rangée 3, n’a qu’à attendre.
    Répondre par-dessus remplit les autres colonnes deux par deux. À la fin, Jaune doit jouer sur la croix, et tu alignes quatre pions au-dessus.
    Parfois la règle ne suffit pas, et tu joues un coup appris, comme ici la colonne 3. « Ouvertures » te les apprend. Tout cela vaut contre Parfait ; après une réponse plus faible, demande un indice.
lesson-the-rule-task = Suis la règle jusqu’au dernier pion.
lesson-the-rule-done = La règle seule a gagné cette fin de partie face à un jeu parfait.

lesson-beat-perfect-title = Battre Parfait
lesson-beat-perfect-text = Joue maintenant une partie entière avec la règle et ses exceptions. Le coach montre et explique chaque coup, et annule tout autre coup. Essaie ensuite avec moins d’aide.
lesson-beat-perfect-diagram = Une grille vide. Le seul premier coup gagnant est marqué : colonne 4, rangée 1.
lesson-beat-perfect-task = Gagne toute la partie avec la règle et ses exceptions.
lesson-beat-perfect-done = Tu as battu le jeu parfait : recommence avec moins d’aide, puis affronte Parfait pour de vrai !
