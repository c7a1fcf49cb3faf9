//! The puzzles.

phrases! {
    Puzzles: "Puzzles", "Énigmes";
    PuzzleNumber: "Puzzle {0}", "Énigme {0}";
    PuzzleOfDay: "Puzzle of {0}", "Énigme du {0}";
    TokenLegend: "Green: solved. With a gold ring: at the first try.", "En vert : résolue. Cerclée d’or : du premier coup.";
    LateLegend: "Dashed: solved after its day, so not part of a streak.", "En pointillé : résolue après son jour, donc hors série.";
    FirstSteps: "First steps", "Premiers pas";
    Ladder: "The ladder", "L’échelle";
    NumberInBook: "{0} {1}", "{0} {1}";
    OwnMistakes: "Your own mistakes", "Vos propres erreurs";
    OwnMistake: "From your own game", "Tirée de votre partie";
    NoMistakes: "None to try today. They come from your finished arena games: a costly move in High tide, or a sure win that you let go in Classic. To get some, play High tide.",
        "Rien pour aujourd’hui. Elles viennent de vos parties d’Arène terminées : un coup coûteux en Marée haute, ou une victoire sûre laissée filer en Classique. Pour en avoir, jouez en Marée haute.";
    MistakesNote: "Five at a time. One that you miss comes back another day.", "Cinq à la fois. Celle que vous ratez revient un autre jour.";
    WhoSolves: "Who is solving?", "Qui cherche ?";
    ChangeSolver: "{0}: change who is solving", "{0} : changer de personne";
    InheritedNote: "The puzzles solved before each person had their own went to {0}.",
        "Les énigmes résolues avant que chacun ait les siennes sont allées à {0}.";
    HandOn: "Give them to someone else", "Les donner à quelqu’un d’autre";
    HandOnTitle: "Whose were they?", "À qui étaient-elles ?";
    HandOnWarning: "This can be done only once. What {0} has solved since stays with {0}.",
        "Cela ne se fait qu’une fois. Ce que {0} a résolu depuis lui reste.";
    HandOnConfirm: "Give", "Donner";
    LinkedPuzzle: "A position to solve", "Une position à résoudre";
    TodaysPuzzle: "Today’s puzzle", "Énigme du jour";
    DailyPuzzles: "Daily puzzles", "Énigmes du jour";
    WinIn: "Win\u{a0}in\u{a0}{0}", "Gagnez\u{a0}en\u{a0}{0}";
    FindTheWin: "Find the move: win in {0}.", "Trouvez le coup : gagnez en {0}.";
    PuzzleGoal: "Force a fight that you win. The stronger weapon wins it, or else the first blow.",
        "Forcez un combat gagnant. La meilleure arme l’emporte, sinon le premier coup.";
    PuzzleRight: "Right! Keep going.", "Juste ! Continuez.";
    PuzzleSlower: "That still wins, though there was a quicker way.", "Cela gagne encore, mais il y avait plus rapide.";
    PuzzleSolved: "Solved!", "Résolue !";
    PuzzleMissed: "Not that one.", "Ce n’est pas ça.";
    SolvedFight: "You win this fight, {0} against {1}.", "Vous gagnez ce combat, {0} contre {1}.";
    MissedFight: "You lose this fight, {0} against {1}.", "Vous perdez ce combat, {0} contre {1}.";
    SolvedByFirstBlow: "You win this fight: the weapons are equal, and you strike first.",
        "Vous gagnez ce combat : à armes égales, vous frappez d’abord.";
    MissedByFirstBlow: "You lose this fight: the weapons are equal, and they strike first.",
        "Vous perdez ce combat : à armes égales, l’adversaire frappe d’abord.";
    FindTheBest: "Find the best move.", "Trouvez le meilleur coup.";
    TideGoal: "One move decides. Which gives you the best chance?", "Un seul coup décide. Lequel vous donne le plus de chances ?";
    FollowTheHand: "Follow the hand.", "Suivez la main.";
    SolvedChance: "Your chance of winning is {0}.", "Ce coup vous donne {0} de chances.";
    SolvedByStranding: "A sure win: {0} can’t escape the water.", "Victoire sûre : {0} n’échappera pas à l’eau.";
    MissedChanceOf: "Your chance falls to {0}. The best move gives {1}.", "Il vous reste {0} de chances. Le meilleur coup en donne {1}.";
    ChapterDone: "Chapter complete!", "Chapitre terminé !";
    BookDone: "Book complete!", "Livre terminé !";
    MistakesDone: "That’s all for today!", "C’est tout pour aujourd’hui !";
    CountsOnItsDay: "It will count in your streak on its day.", "Elle comptera dans votre série le jour venu.";
    TooLateForStreak: "Its day has passed, so it doesn’t add to your streak.", "Son jour est passé : elle n’allonge pas votre série.";
    HintCostsFirstTry: "Another hint shows the move, and costs the first try.", "Un autre indice montre le coup, et coûte le premier essai.";
    HintShowsMove: "Another hint shows the move.", "Un autre indice montre le coup.";
    HintMove: "Move to {0}.", "Allez en {0}.";
    NextPuzzle: "Next", "Suivante";
    Solved: "solved", "résolue";
    SolvedFirstTry: "solved first try", "résolue du premier coup";
    SolvedLate: "{0}, after its day", "{0}, après son jour";
    SolvedBy: "solved by {0}", "résolue par {0}";
    Unsolved: "not solved yet", "à résoudre";
    LadderProgress: "{0} of {1} solved", "{0} sur {1}";
    FirstTries: "{0} at the first try", "{0} du premier coup";
    DayStreak: "{0} {0|day|days} in a row", "{0} {0|jour|jours} de suite";
    PuzzleBrag: "Face à Face · {0}: {1}. Your turn!", "Face à Face · {0} : {1}. À vous !";
    IdeaStrikeFirst: "Strike first", "Frapper d’abord";
    IdeaArm: "Arm on the way in", "S’armer en chemin";
    IdeaCutOff: "Cut off the escape", "Couper la retraite";
    IdeaDeny: "Take what they need", "Prendre son arme";
    IdeaWait: "Wait for them", "Savoir attendre";
    TipStrikeFirst: "Be the one who starts the fight: between equal weapons, the first blow wins.",
        "Engagez le combat vous-même : à armes égales, le premier coup gagne.";
    TipArm: "Pick up a better weapon as you go.", "Ramassez une meilleure arme au passage.";
    TipCutOff: "Close in from where they can’t slip past you.", "Approchez par où l’adversaire ne peut pas filer.";
    TipDeny: "Which weapon do they want? Get there first.", "Quelle arme vise l’adversaire ? Prenez-la avant.";
    TipWait: "Come no closer: let them run out of good moves.", "N’approchez pas : laissez l’adversaire à court de bons coups.";
    LessonReach: "Reach the rival", "Rejoindre l’adversaire";
    LessonRock: "Go round the rock", "Contourner le rocher";
    LessonTake: "Take the better weapon", "Prendre la meilleure arme";
    LessonKeep: "Keep your weapon", "Garder son arme";
    IdeaLeaveRing: "Leave the ring in time", "Quitter le bord à temps";
    IdeaStrand: "Strand them", "Piéger l’adversaire";
    IdeaDagger: "Dagger against hammer", "Dague contre marteau";
    IdeaFirstBlow: "The first blow, or the bell", "Le premier coup, ou la cloche";
    TipLeaveRing: "The water is about to rise: where will you stay dry?", "L’eau va monter : où resterez-vous au sec ?";
    TipStrand: "Stand where they can’t get out of the water.", "Placez-vous pour que l’adversaire ne puisse pas sortir de l’eau.";
    TipDagger: "The dagger deals 30 against the war hammer.", "La dague inflige 30 contre le marteau de guerre.";
    TipFirstBlow: "Be the one who strikes first, by contact or at the bell.", "Frappez d’abord, au contact ou à la cloche.";
    TipTide: "After each move, what is their best reply?", "Après chaque coup, quelle est la meilleure réponse ?";
    BadPuzzle: "This puzzle can’t be opened: {0}.", "Impossible d’ouvrir cette énigme : {0}.";
    NoSuchNumber: "“n” is “{0}”, and the puzzles go from 1 to {1}", "« n » vaut « {0} », alors que les énigmes vont de 1 à {1}";
    NotADate: "“day” is “{0}”, which is no date such as 2027-03-28", "« day » vaut « {0} », qui n’est pas une date comme 2027-03-28";
    DayTooEarly: "“day” is {0}, and the daily puzzles begin in {1}", "« day » vaut {0}, alors que les énigmes du jour commencent en {1}";
    AmbiguousPuzzle: "it gives more than one of a number or a book, a “day” and a “map”",
        "le lien mêle un numéro ou un livre, un « day » ou une « map »";
    NoSuchPuzzles: "puzzles follow the Classic rules or High tide’s", "les énigmes suivent les règles classiques ou celles de Marée haute";
    NoWrongMove: "every move is as good as the best", "tous les coups se valent";
    PuzzleNotMoving: "the fight has begun or the game is over", "le combat a commencé ou la partie est finie";
    NoForcedWin: "the player to move has no forced win", "le joueur au trait n’a pas de victoire forcée";
}
