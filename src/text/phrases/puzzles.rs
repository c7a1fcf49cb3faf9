//! The puzzles.

phrases! {
    Puzzles: "Puzzles", "Énigmes";
    PuzzleNumber: "Puzzle {0}", "Énigme {0}";
    PuzzleOfDay: "Puzzle of {0}", "Énigme du {0}";
    DayOfMonth: "{0} {1} {2}", "{0} {1} {2}";
    FirstOfMonth: "{0} {1} {2}", "{0}er {1} {2}";
    TokenLegend: "Green: solved. With a gold ring: at the first try.", "En vert : résolue. Cerclée d’or : du premier coup.";
    LinkedPuzzle: "A position to solve", "Une position à résoudre";
    TodaysPuzzle: "Today’s puzzle", "Énigme du jour";
    DailyPuzzles: "Daily puzzles", "Énigmes du jour";
    AnotherDay: "Another day", "Un autre jour";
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
    MissedReply: "They answer {0}, and your sure win is gone.", "L’adversaire répond {0}, et votre victoire s’envole.";
    HintMove: "Move to {0}.", "Allez en {0}.";
    NextPuzzle: "Next", "Suivante";
    Solved: "solved", "résolue";
    SolvedFirstTry: "solved first try", "résolue du premier coup";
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
    BadPuzzle: "This puzzle can’t be opened: {0}.", "Impossible d’ouvrir cette énigme : {0}.";
    NoSuchNumber: "“n” is “{0}”, and the puzzles go from 1 to {1}", "« n » vaut « {0} », alors que les énigmes vont de 1 à {1}";
    NotADate: "“day” is “{0}”, which is no date such as 2027-03-28", "« day » vaut « {0} », qui n’est pas une date comme 2027-03-28";
    DayTooEarly: "“day” is {0}, and the daily puzzles begin in {1}", "« day » vaut {0}, alors que les énigmes du jour commencent en {1}";
    AmbiguousPuzzle: "it gives more than one of “n”, “day” and “map”", "le lien donne à la fois « n », « day » ou « map »";
    PuzzleNotClassic: "puzzles follow the Classic rules", "les énigmes suivent les règles classiques";
    PuzzleNotMoving: "the fight has begun or the game is over", "le combat a commencé ou la partie est finie";
    NoForcedWin: "the player to move has no forced win", "le joueur au trait n’a pas de victoire forcée";
}
