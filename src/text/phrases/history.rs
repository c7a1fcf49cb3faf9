//! The history and the backup.

phrases! {
    // History
    History: "History", "Historique";
    Records: "Records", "Palmarès";
    RecordsOf: "Whose records", "Palmarès de";
    Everyone: "All", "Tous";
    NoGamesYet: "Finish a game, and it will be kept here.", "Terminez une partie, et elle sera gardée ici.";
    Draws: "Draws", "Nulles";
    DrawsWithPerfect: "{0} {0|draw|draws} against Perfect: a feat!", "{0} {0|nulle|nulles} contre Parfait : un exploit !";
    Streak: "Wins in a row", "Victoires de suite";
    BestStreak: "Best streak", "Meilleure série";
    BestTurn: "Best Pig turn", "Meilleur tour au Cochon";
    MorePairs: "Show every pair", "Voir toutes les paires";
    CupsWon: "{0|Cup|Cups} won", "{0|Coupe gagnée|Coupes gagnées}";
    WinsInARow: "Wins in a row, at best", "Victoires de suite, au mieux";
    ComebackInPoints: "{0|Point|Points} behind, and still won", "{0|Point|Points} de retard, et victoire";
    ComebackInHealth: "Health behind, and still won", "Vie de retard, et victoire";
    LastWin: "Last win", "Dernière victoire";
    PuzzlesSolved: "{0|Puzzle|Puzzles} solved", "{0|Énigme résolue|Énigmes résolues}";
    GamesPlayed: "{0|Game|Games} played", "{0|Partie jouée|Parties jouées}";
    AccuracyTitle: "Accuracy, game by game", "Précision, partie après partie";
    AccuracyNote: "Each bar is a game’s share of good decisions, from 0 to 100%. The gold one is the latest. Games with the coach are left out.",
        "Chaque barre est la part de bons choix d’une partie, de 0 à 100 %. La dorée est la dernière. Les parties avec le coach ne comptent pas.";
    LastAccuracy: "last: {0}%", "dernière : {0} %";
    AccuracyInTurn: "From the oldest: {0}", "Depuis la plus ancienne : {0}";
    NothingToChart: "No game yet.", "Pas encore de partie.";
    PastCups: "Past cups", "Coupes passées";
    GamesOf: "{0}’s games", "{0} : ses parties";
    InCup: "cup", "coupe";
    WithCoach: "with the coach", "avec le coach";
    FairDie: "Is the die fair?", "Le dé est-il honnête ?";
    FaceCount: "{0}: {1} {1|time|times}", "{0} : {1} {1|fois|fois}";
    TooFewRolls: "{0} {0|roll|rolls} so far: too few to tell.", "{0} {0|lancer|lancers} pour l’instant : trop peu pour juger.";
    NormalLuck: "Over {0} rolls, this is within normal luck.", "Sur {0} lancers, rien d’anormal.";
    UnusualLuck: "Over {0} rolls, this is unusual: a fair die strays this far less than once in 100.",
        "Sur {0} lancers, c’est inhabituel : un dé honnête s’écarte autant moins d’une fois sur 100.";
    PastGames: "{0} {0|game|games}", "{0} {0|partie|parties}";
    Beat: "{0} beat {1}", "{0} bat {1}";
    Drew: "{0} drew with {1}", "Nulle entre {0} et {1}";
    PigTo: "Pig to {0}", "Le Cochon en {0}";
    WithHeadStart: "head start", "avec avance";
    OlderGames: "Show older games", "Voir les parties plus anciennes";
    Delete: "Delete", "Supprimer";
    DeleteTitle: "Delete this game?", "Supprimer cette partie ?";
    DeleteWarning: "{0}. This game will leave the history and the records of this device.", "{0}. Cette partie quittera l’historique et le palmarès de cet appareil.";
    DeleteInCup: "The cup will have it played again.", "La coupe la fera rejouer.";
    DeleteAfterCup: "Its cup is over, and that result stands.", "Sa coupe est terminée, et ce résultat reste acquis.";
    NoSuchPerson: "This page is that of someone who isn’t on this device.", "Cette page est celle de quelqu’un qui n’est pas sur cet appareil.";
    NoSuchGame: "This game isn’t in this device’s history.", "Cette partie n’est pas dans l’historique de cet appareil.";
}
