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

    // Backup
    Backup: "Backup", "Copie de sauvegarde";
    BackupHint: "Everything stays on this device. Export a backup to keep it safe, or to import it on another.",
        "Tout reste sur cet appareil. Exportez une copie pour le mettre à l’abri, ou pour l’importer sur un autre.";
    Export: "Export", "Exporter";
    SendBackup: "Send", "Envoyer";
    Import: "Import", "Importer";
    ImportTitle: "Import this backup?", "Importer cette copie ?";
    ImportHolds: "Made on {0}, with {1} finished {1|game|games}. Its people: {2}.", "Faite le {0}, avec {1} {1|partie terminée|parties terminées}. Ses joueurs : {2}.";
    ImportWill: "This will change:", "Voici ce qui changera :";
    ImportBringsNothing: "It has no game, person or puzzle that isn’t here already.", "Elle n’a aucune partie, personne ou énigme qui ne soit déjà ici.";
    GamesAdded: "{0} finished {0|game|games} will be added.", "{0} {0|partie terminée sera ajoutée|parties terminées seront ajoutées}.";
    GamesUndeleted: "That includes {0} that you deleted here.", "Dont {0} que vous aviez {0|supprimée|supprimées} ici.";
    GamesEndedFirst: "{0} {0|game was|games were} finished on both devices: the earlier ending will be kept.",
        "{0} {0|partie a été finie|parties ont été finies} sur les deux appareils : la première fin sera gardée.";
    OlderWins: "{0} older {0|win|wins} will be added to the series.", "{0} {0|ancienne victoire s’ajoutera|anciennes victoires s’ajouteront} aux séries.";
    PersonAdded: "{0} will be added.", "{0} rejoindra la liste.";
    PersonWithoutRoom: "The list has no room for {0}, whose games will still be kept.", "La liste n’a pas de place pour {0}, dont les parties seront quand même gardées.";
    PersonJoined: "{0} and {1} will be one person.", "{0} et {1} ne feront plus qu’une personne.";
    PersonRenamed: "{0} will be called {1}.", "{0} s’appellera {1}.";
    PersonsNewFace: "{0} will have another face: {1}.", "{0} changera de visage : {1}.";
    PersonRemoved: "{0} will be removed.", "{0} quittera la liste.";
    PersonBroughtBack: "{0} will be brought back.", "{0} reviendra dans la liste.";
    PuzzlesAdded: "{0} will have {1} more {1|puzzle|puzzles} solved.", "{0} aura {1} {1|énigme résolue|énigmes résolues} de plus.";
    UnderWayAdded: "{0}, {1}: a game under way will be added.", "{0}, {1} : une partie en cours sera ajoutée.";
    UnderWayPlayedOn: "{0}, {1}: the game under way will go on from where the backup has it.", "{0}, {1} : la partie en cours reprendra là où en est la copie.";
    UnderWayFinished: "{0}, {1}: the game under way here has been finished elsewhere.", "{0}, {1} : la partie en cours ici a été finie ailleurs.";
    HabitsUpdated: "Pairs’ usual rules and head starts will be updated.", "Les règles et avances habituelles des paires seront mises à jour.";
    CupsAdded: "{0} {0|cup|cups} will be added.", "{0} {0|coupe sera ajoutée|coupes seront ajoutées}.";
    CupsUpdated: "{0} {0|cup|cups} will be brought up to date.", "{0} {0|coupe sera mise|coupes seront mises} à jour.";
    GameSkipped: "Game no. {0} will be left out: {1}.", "La partie nº {0} sera ignorée : {1}.";
    UnderWaySkipped: "{0}: a game under way will be left out, since {1}.", "{0} : une partie en cours sera ignorée, car {1}.";
    SkipUnreadable: "it can’t be read", "elle est illisible";
    SkipBreaksRules: "it breaks the rules", "elle enfreint les règles";
    SkipAgainstThemselves: "it has one person on both sides", "la même personne y joue des deux côtés";
    SkipUnknownPerson: "one of its players is unknown", "l’un de ses joueurs est inconnu";
    SkipImpossibleDate: "its date is impossible", "sa date est impossible";
    EntriesSkipped: "{0}: {1} unreadable {1|entry|entries} will be left out.", "{0} : {1} {1|entrée illisible sera ignorée|entrées illisibles seront ignorées}.";
    NameShortened: "A name is too long, and will be shortened to “{0}”.", "Un nom trop long sera raccourci en « {0} ».";
    MoreOddities: "And {0} more of the kind.", "Et {0} {0|autre|autres} cas du même genre.";
    ReplaceSettings: "Take its settings too ({0})", "Prendre aussi ses réglages ({0})";
    BrowsersLanguage: "the browser’s", "celle du navigateur";
    SwitchedOn: "on", "oui";
    SwitchedOff: "off", "non";
    ReplaceGame: "Replace this pair’s game under way with the backup’s ({0})", "Remplacer la partie en cours de cette paire par celle de la copie ({0})";
    CheckingBackup: "Checking the backup…", "Vérification de la copie…";
    WritingGames: "Importing: {0} of {1} {1|game|games}…", "Importation : {0} sur {1} {1|partie|parties}…";
    Imported: "Backup imported: {0} {0|game|games} added.", "Copie importée : {0} {0|partie ajoutée|parties ajoutées}.";
    AndSkipped: "{0} {1} {1|was|were} left out.", "{0} {1} {1|a été ignorée|ont été ignorées}.";
    BadBackup: "This file can’t be imported: {0}. Nothing has changed.", "Impossible d’importer ce fichier : {0}. Rien n’a changé.";
    FileTooLarge: "it is larger than {0} MB", "il dépasse {0} Mo";
    FileUnreadable: "the browser couldn’t read it", "le navigateur n’a pas pu le lire";
    FileEmpty: "it is empty", "il est vide";
    FileForeign: "it is not a Face à Face backup", "ce n’est pas une copie de Face à Face";
    FileCutShort: "it is cut short", "il est tronqué";
    FileDamaged: "it is damaged at line {0}", "il est abîmé à la ligne {0}";
    FileGarbled: "its accents were garbled, so save it again as UTF-8", "ses accents sont illisibles, enregistrez-le de nouveau en UTF-8";
    FileNewer: "it comes from a newer version, so update the app first", "il vient d’une version plus récente, mettez d’abord l’application à jour";
}
