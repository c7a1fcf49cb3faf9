//! The history.

phrases! {
    History: "History", "Historique";
    RecordsOf: "Whose records", "Palmarès de";
    Everyone: "All", "Tous";
    NoSuchPerson: "This page is that of someone who isn’t on this device.", "Cette page est celle de quelqu’un qui n’est pas sur cet appareil.";

    // Rivalries
    HeadToHead: "Head to head", "Les duels";
    AllComers: "Everyone", "Tout le monde";
    WinsAtDice: "Wins at Pig", "Victoires au Cochon";
    WinsInArena: "Wins in the arena", "Victoires dans l’arène";
    Draws: "Draws", "Matchs nuls";
    DrawsWithPerfect: "{0} {0|draw|draws} against Perfect: what a feat!", "{0} {0|match nul|matchs nuls} contre Parfait : quel exploit !";
    Streak: "Wins in a row now", "Victoires de suite";
    BestStreak: "Best streak", "Meilleure série";
    BestTurn: "Best Pig turn", "Meilleur tour au Cochon";
    MorePairs: "Show every pair", "Voir tous les duels";

    // A person's feats, under their name
    NoFeatsYet: "Play a game, and your feats will be written here.", "Ses exploits seront écrits ici, dès sa première partie.";
    CupsWon: "Won {0} {0|cup|cups}.", "A gagné {0} {0|coupe|coupes}.";
    ScoredInOneTurn: "Scored {0} points in a single turn.", "A marqué {0} points en un seul tour.";
    WinsInARow: "Won {0} games in a row.", "A gagné {0} parties de suite.";
    ComebackInPoints: "Won from {0} {0|point|points} behind.", "A gagné après avoir eu {0} {0|point|points} de retard.";
    ComebackInHealth: "Won a fight from {0} health behind.", "A gagné un combat avec {0} points de vie à rattraper.";
    LastWin: "Last won on {0}", "Sa dernière victoire date du {0}";
    PuzzlesSolved: "Solved {0} {0|puzzle|puzzles}.", "A résolu {0} {0|énigme|énigmes}.";
    GamesPlayed: "Played {0} {0|game|games}.", "A joué {0} {0|partie|parties}.";
    AccuracyTitle: "Good choices, game by game", "Les bons choix, partie après partie";
    AccuracyNote: "The taller the bar, the better that game’s choices. The gold one is the latest. Games with the coach are left out.",
        "Plus la barre est haute, meilleurs étaient les choix. La barre dorée est la dernière partie. Celles jouées avec le coach ne comptent pas.";
    LastAccuracy: "{0}% last time", "{0} % la dernière fois";
    AccuracyInTurn: "From the oldest game: {0}", "Depuis la partie la plus ancienne : {0}";
    NothingToChart: "Nothing to show yet.", "Rien à montrer pour l’instant.";
    PastCups: "See each cup", "Voir chaque coupe";

    // The die
    FairDie: "Is the die fair?", "Le dé est-il truqué ?";
    FaceCount: "{0}: {1} {1|time|times}", "{0} : {1} {1|fois|fois}";
    TooFewRolls: "{0} {0|roll|rolls} so far: too few to tell.", "Avec {0} {0|lancer|lancers}, il est trop tôt pour le dire.";
    NormalLuck: "Over {0} rolls, this is within normal luck.", "Sur {0} lancers, il n’y a rien d’anormal.";
    UnusualLuck: "Over {0} rolls, this is unusual: a fair die strays this far less than once in 100.",
        "Sur {0} lancers, c’est étonnant : avec un dé normal, un tel écart arrive moins d’une fois sur 100.";

    // The games
    FinishedGames: "Finished games", "Parties terminées";
    NoGamesYet: "Finish a game, and it will be kept here.", "Terminez une partie, et elle sera gardée ici.";
    PastGames: "{0} {0|game|games}", "{0} {0|partie|parties}";
    GamesOf: "Their games", "Ses parties";
    Beat: "{0} beat {1}", "{0} gagne contre {1}";
    Drew: "{0} drew with {1}", "Match nul entre {0} et {1}";
    FinalScore: "{0}–{1}", "{0} à {1}";
    PigTo: "Pig to {0}", "Le Cochon en {0}";
    WithHeadStart: "head start", "avec de l’avance";
    InCup: "cup", "coupe";
    WithCoach: "with the coach", "avec le coach";
    OlderGames: "Show older games", "Voir les parties plus anciennes";
    Delete: "Delete", "Supprimer";
    DeleteTitle: "Delete this game?", "Supprimer cette partie ?";
    DeleteWarning: "{0}. This game will leave the history and the records, here and on any device that imports a backup from this one.",
        "{0}. Cette partie sera retirée de l’historique et du palmarès, ici et sur les appareils qui importeront une copie de celui-ci.";
    DeleteInCup: "The cup will have it played again.", "Il faudra la rejouer pour la coupe.";
    DeleteAfterCup: "Its cup is over, and that result stands.", "Sa coupe est terminée : le podium ne changera pas.";
    NoSuchGame: "This game isn’t in this device’s history.", "Cette partie n’est pas dans l’historique de cet appareil.";
}
