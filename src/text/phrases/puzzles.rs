//! The puzzles.

phrases! {
    Puzzles: "Puzzles", "Énigmes";
    PuzzleNumber: "Puzzle {0}", "Énigme {0}";
    PuzzleOfDay: "Puzzle of {0}", "Énigme du {0}";
    FirstSteps: "First steps", "Premiers pas";
    Ladder: "The ladder", "L’échelle";
    NumberInBook: "{0} {1}", "{0} {1}";
    OwnMistake: "From your own game", "Tirée de votre partie";
    WhoSolves: "Whose turn is it?", "C’est à qui ?";
    ChangeSolver: "{0}: change the person", "{0} : changer de personne";
    InheritedNote: "The puzzles solved before each person had their own went to {0}.",
        "Les énigmes résolues avant que chacun ait les siennes sont allées à {0}.";
    HandOn: "Give them to someone else", "Les donner à quelqu’un d’autre";
    HandOnTitle: "Whose were they?", "À qui étaient-elles ?";
    HandOnWarning: "This can be done only once. What {0} has solved since stays with {0}.",
        "Cela ne se fait qu’une fois. {0} garde ce qui a été résolu depuis.";
    HandOnConfirm: "Give", "Donner";
    LinkedPuzzle: "A position to solve", "Une position à résoudre";
    WinIn: "Win\u{a0}in\u{a0}{0}", "Gagnez\u{a0}en\u{a0}{0}";
    FindTheWin: "Your turn: win in {0} {0|move|moves}.", "À vous : gagnez en {0} {0|déplacement|déplacements}.";
    PuzzleGoal: "Force a fight that you win. The stronger weapon wins it, or else the first blow.",
        "L’arme la plus forte gagne le combat. À armes égales, c’est celui qui frappe en premier.";
    PuzzleRight: "Right! Keep going.", "Bien joué ! Continuez.";
    PuzzleSlower: "That still wins, though there was a quicker way.", "Vous gagnez toujours, mais il y avait plus rapide.";
    PuzzleSolved: "Solved!", "Bravo, c’est trouvé !";
    PuzzleMissed: "Not that one.", "Ce n’est pas ça.";
    SolvedFight: "You win this fight, {0} against {1}.", "Vous gagnez ce combat : {0} dégâts contre {1}.";
    MissedFight: "You lose this fight, {0} against {1}.", "Vous perdez ce combat : {0} dégâts contre {1}.";
    SolvedByFirstBlow: "You win this fight: the weapons are equal, and you strike first.",
        "Vous gagnez ce combat : à armes égales, vous frappez en premier.";
    MissedByFirstBlow: "You lose this fight: the weapons are equal, and they strike first.",
        "Vous perdez ce combat : à armes égales, l’adversaire frappe en premier.";
    FindTheBest: "Find the best move.", "Trouvez la meilleure case.";
    FindTheSafeMove: "Find a move that holds.", "Trouvez une case sûre.";
    SafeGoal: "Nobody can force a win yet, but a wrong move loses.",
        "Personne ne peut encore forcer la victoire, mais un faux pas fait perdre.";
    SolvedSafe: "You are safe: {0} can’t force a win.", "Vous êtes à l’abri : {0} ne peut pas forcer la victoire.";
    TideGoal: "One move decides. Which gives you the best chance?", "Tout se joue maintenant. Où avez-vous le plus de chances ?";
    FollowTheHand: "Follow the hand.", "Suivez la main.";
    SolvedChance: "Your chance of winning is {0}.", "Vous avez {0} de chances de gagner.";
    SolvedByStranding: "A sure win: {0} can’t escape the water.", "C’est gagné : {0} n’échappera pas à l’eau.";
    MissedChanceOf: "Your chance falls to {0}. The best move gives {1}.",
        "Il vous reste {0} de chances, contre {1} sur la meilleure case.";
    StarWon: "One more star!", "Une étoile de plus !";
    ChapterDone: "Chapter complete!", "Chapitre terminé !";
    BookDone: "Book complete!", "Livre terminé !";
    MistakesDone: "That’s all for today!", "C’est tout pour aujourd’hui !";
    CountsOnItsDay: "It will count in your streak on its day.", "Elle comptera dans votre série le jour venu.";
    TooLateForStreak: "Its day has passed, so it doesn’t add to your streak.",
        "Son jour est passé : elle ne compte pas dans votre série.";
    HintCostsFirstTry: "Another hint gives the answer, and costs the first try.",
        "Un autre indice donne la réponse, mais compte comme un essai.";
    HintShowsMove: "Another hint gives the answer.", "Un autre indice donne la réponse.";
    HintMove: "Move to {0}.", "Allez en {0}.";
    NextPuzzle: "Next", "Suite";
    Solved: "solved", "résolue";
    SolvedFirstTry: "solved first try", "résolue au premier essai";
    SolvedLate: "{0}, after its day", "{0}, après son jour";
    Unsolved: "not solved yet", "à résoudre";
    DayStreak: "{0} {0|day|days} in a row", "{0} {0|jour|jours} de suite";
    PuzzleBrag: "Face à Face · {0}: {1}. Your turn!", "Face à Face · {0} : {1}. À vous !";
    IdeaStrikeFirst: "Strike first", "Frapper en premier";
    IdeaArm: "Arm on the way in", "S’armer en chemin";
    IdeaCutOff: "Cut off the escape", "Couper la retraite";
    IdeaDeny: "Take what they need", "Chiper son arme";
    IdeaWait: "Wait for them", "Savoir attendre";
    TipStrikeFirst: "Be the one who starts the fight: you then strike first.",
        "Engagez le combat : c’est alors vous qui frappez en premier.";
    TipArm: "Pick up a better weapon as you go.", "Ramassez une meilleure arme au passage.";
    TipCutOff: "Close in from where they can’t slip past you.", "Approchez par où l’adversaire ne peut pas filer.";
    TipDeny: "Which weapon do they want? Get there first.", "Quelle arme vise l’adversaire ? Prenez-la avant.";
    TipWait: "Come no closer: let them run out of good moves.", "N’approchez pas : l’adversaire va manquer de bonnes cases.";
    LessonReach: "Reach the rival", "Rejoindre l’adversaire";
    LessonRock: "Go round the rock", "Contourner le rocher";
    LessonTake: "Take the better weapon", "Prendre la meilleure arme";
    LessonKeep: "Keep your weapon", "Garder son arme";
    IdeaLeaveRing: "Leave the ring in time", "Quitter le bord à temps";
    IdeaStrand: "Strand them", "Piéger l’adversaire";
    IdeaDagger: "Dagger against hammer", "Dague contre marteau";
    IdeaFirstBlow: "The first blow, or the bell", "Attaquer d’abord";
    TipLeaveRing: "The water is about to rise: where will you stay dry?", "L’eau va monter : où resterez-vous au sec ?";
    TipStrand: "Stand where they can’t get out of the water.", "Placez-vous pour que l’adversaire ne puisse pas sortir de l’eau.";
    TipDagger: "The dagger deals 30 against the war hammer.", "La dague fait 30 dégâts contre le marteau de guerre.";
    TipFirstBlow: "Be the one who strikes first, by contact or at the bell.", "Frappez en premier, au contact ou quand la cloche sonne.";
    TipBestReply: "After each move, what is their best reply?", "Pour chaque case, demandez-vous ce que l’adversaire fera ensuite.";
    BadPuzzle: "This puzzle can’t be opened: {0}.", "Impossible d’ouvrir cette énigme : {0}.";
    NoSuchNumber: "“n” is “{0}”, and the puzzles go from 1 to {1}", "« n » vaut « {0} », alors que les énigmes vont de 1 à {1}";
    NotADate: "“day” is “{0}”, which is no date such as 2027-03-28", "« day » vaut « {0} », qui n’est pas une date comme 2027-03-28";
    DayTooEarly: "“day” is {0}, and the daily puzzles begin in {1}", "« day » vaut {0}, alors que les énigmes du jour commencent en {1}";
    AmbiguousPuzzle: "it gives more than one of a number or a book, a “day”, a “map” and “scores”",
        "le lien mélange un numéro ou un livre, un « day », une « map » ou des « scores »";
    NoSuchPuzzles: "puzzles follow the Classic rules or High tide’s", "les énigmes suivent les règles classiques ou celles de Marée haute";
    NoWrongMove: "every move is as good as the best", "tous les déplacements se valent";
    NothingToSave: "either every move is safe, or none is", "toutes les cases sont sûres, ou bien aucune";
    PuzzleNotMoving: "the fight has begun or the game is over", "le combat a commencé ou la partie est finie";
    NoForcedWin: "the player to move has no forced win", "celui qui doit jouer ne peut pas forcer la victoire";
}
