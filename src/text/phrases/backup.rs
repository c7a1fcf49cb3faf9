//! The backup: exporting one, and what importing one would do.

phrases! {
    Backup: "Backup", "Copie de sauvegarde";
    BackupHint: "Everything stays on this device. Export a backup to keep it safe, or to import it on another.",
        "Tout reste sur cet appareil. Exportez une copie pour ne rien perdre, ou pour l’importer sur un autre.";
    Export: "Export", "Exporter";
    SendBackup: "Send", "Envoyer";
    Import: "Import", "Importer";
    Exporting: "Making the backup…", "Préparation de la copie…";
    NotExported: "No backup was made, since the history can’t be reached: {0}. Try again, or reload the page.",
        "La copie n’a pas été faite, car l’historique est inaccessible : {0}. Réessayez, ou rechargez la page.";
    CheckingBackup: "Checking the backup…", "Vérification de la copie…";
    WritingGames: "Importing: {0} of {1} {1|game|games}…", "Importation : {0} sur {1} {1|partie|parties}…";
    Imported: "Backup imported: {0} {0|game|games} added.", "Copie importée : {0} {0|partie ajoutée|parties ajoutées}.";
    AndSkipped: "{0} {1} {1|game was|games were} left out.", "{0} {1} {1|partie a été ignorée|parties ont été ignorées}.";
    ImportedNoGame: "Backup imported.", "Copie importée.";

    // The dialog's questions
    ImportTitle: "Import this backup?", "Importer cette copie ?";
    BackupMadeOn: "Made on {0}.", "Faite le {0}.";
    BackupMadeWith: "Made on {0}, with {1} finished {1|game|games}.", "Faite le {0}, avec {1} {1|partie terminée|parties terminées}.";
    SamePeople: "Is it the same person?", "Est-ce la même personne ?";
    SamePeopleHint: "Untick to keep two people.", "Décochez pour garder deux personnes.";
    OnThisDevice: "here", "ici";
    InTheBackup: "in the backup", "dans la copie";
    AreOnePerson: "{0} ({1}) and {2} ({3}) are one person", "{0} ({1}) et {2} ({3}) sont la même personne";
    TwoGamesOnePair: "Two games under way for one pair", "Deux parties en cours pour les mêmes joueurs";
    TakeTheirGame: "{0}: take the backup’s instead", "{0} : prendre plutôt celle de la copie";
    GameHere: "Here: {0}", "Ici : {0}";
    GameInBackup: "In the backup: {0}", "Dans la copie : {0}";
    ScoreInBrief: "{0} {1}, {3} {2}", "{0} {1}, {3} {2}";
    DeletedGames: "Games deleted or given up", "Parties supprimées ou abandonnées";
    DeletedHere: "{0} {0|game|games} on this device {0|was|were} deleted or given up elsewhere, and will go.",
        "{0} {0|partie de cet appareil a été supprimée ou abandonnée|parties de cet appareil ont été supprimées ou abandonnées} ailleurs, et {0|va|vont} disparaître.";
    DeletedInBackup: "{0} {0|game|games} in the backup {0|stays|stay} deleted or given up.",
        "{0} {0|partie de la copie reste supprimée ou abandonnée|parties de la copie restent supprimées ou abandonnées}.";
    KeepDeleted: "Keep {0|it|them} instead", "{0|La|Les} garder quand même";
    BringDeletedBack: "Bring {0|it|them} back instead", "{0|La|Les} récupérer quand même";
    KeepAndBringBack: "Keep or bring back all {0} instead", "Garder ou récupérer les {0} quand même";
    TakeSettings: "Take its settings too", "Prendre aussi ses réglages";
    BrowsersLanguage: "the browser’s", "celle du navigateur";
    SwitchedOn: "on", "oui";
    SwitchedOff: "off", "non";

    // What will change
    ImportWill: "What will change", "Ce qui va changer";
    ImportBringsNothing: "No game, person or puzzle will change.", "Rien ne change pour les parties, les joueurs et les énigmes.";
    GamesAdded: "{0} finished {0|game|games} will be added.", "{0} {0|partie terminée sera ajoutée|parties terminées seront ajoutées}.";
    GamesDeleted: "{0} finished {0|game|games} will be deleted.", "{0} {0|partie terminée sera supprimée|parties terminées seront supprimées}.";
    GamesEndedFirst: "{0} {0|game was|games were} finished on both devices: the backup’s ending will be kept.",
        "{0} {0|partie a été finie|parties ont été finies} sur les deux appareils : c’est la fin de la copie qui compte.";
    OlderWins: "{0} older {0|win|wins} will be added to the series.", "{0} {0|ancienne victoire s’ajoutera|anciennes victoires s’ajouteront} aux séries.";
    PersonAdded: "{0} will be added.", "{0} rejoindra la liste.";
    PersonWithoutRoom: "The list has no room for {0}, whose games will still be kept.", "La liste n’a pas de place pour {0}, dont les parties seront quand même gardées.";
    PersonJoined: "{0} and {1} will be one person.", "{0} et {1} ne feront plus qu’une personne.";
    KeptApart: "{0} and {1} have played each other, so they are two people.", "{0} et {1} ont déjà joué l’un contre l’autre : ce sont bien deux personnes.";
    PersonErased: "{0} was erased on another device: their name, face and puzzles will go for good, and their games will be a visitor’s.",
        "Un autre appareil a effacé {0} : son nom, son visage et ses énigmes disparaîtront pour de bon, et ses parties seront celles d’un visiteur.";
    ErasedPerson: "Visitor", "Visiteur";
    PersonRenamed: "{0} will be called {1}.", "{0} s’appellera {1}.";
    PersonsNewFace: "{0} will have another face: {1}.", "{0} changera de visage : {1}.";
    PersonsNewHat: "{0} will wear another hat: {1}.", "{0} changera de chapeau : {1}.";
    PersonsHatOff: "{0} will no longer wear a hat.", "{0} ne portera plus de chapeau.";
    PersonRemoved: "{0} will be removed.", "{0} quittera la liste.";
    PersonBroughtBack: "{0} will be brought back.", "{0} reviendra dans la liste.";
    PuzzlesAdded: "{0} will have {1} more {1|puzzle|puzzles} solved.", "{0} aura {1} {1|énigme résolue|énigmes résolues} de plus.";
    UnderWayAdded: "{0}, {1}: a game under way will be added.", "{0}, {1} : une partie en cours sera ajoutée.";
    UnderWayPlayedOn: "{0}, {1}: the game under way will go on from where the backup has it.", "{0}, {1} : la partie en cours reprendra là où en est la copie.";
    UnderWayFinished: "{0}, {1}: the game under way here has been finished elsewhere.", "{0}, {1} : la partie en cours ici a été finie ailleurs.";
    UnderWayDropped: "{0}, {1}: the game under way here will go.", "{0}, {1} : la partie en cours ici va disparaître.";
    UnderWayReplaced: "{0}, {1}: the backup’s game will replace the one under way here.", "{0}, {1} : la partie de la copie remplacera celle en cours ici.";
    HabitsUpdated: "Pairs’ usual rules and head starts will be updated.", "Les règles et les avances habituelles seront mises à jour.";
    CupsAdded: "{0} {0|cup|cups} will be added.", "{0} {0|coupe sera ajoutée|coupes seront ajoutées}.";
    CupsUpdated: "{0} {0|cup|cups} will be brought up to date.", "{0} {0|coupe sera mise|coupes seront mises} à jour.";

    // What is left out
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

    // A file that is refused
    BadBackup: "This file can’t be imported: {0}. Nothing has changed.", "Impossible d’importer ce fichier : {0}. Rien n’a changé.";
    FileTooLarge: "it is larger than {0} MB", "il dépasse {0} Mo";
    FileUnreadable: "the browser couldn’t read it", "le navigateur n’a pas pu le lire";
    FileEmpty: "it is empty", "il est vide";
    FileForeign: "it is not a Face à Face backup", "ce n’est pas une copie de Face à Face";
    FileCutShort: "it is cut short", "il est tronqué";
    FileDamaged: "it is damaged at line {0}", "il est abîmé à la ligne {0}";
    FileGarbled: "its accents were garbled, so save it again as UTF-8", "ses accents sont illisibles, enregistrez-le de nouveau en UTF-8";
    FileNewer: "it comes from a newer version, so update the app first", "il vient d’une version plus récente, mettez d’abord l’appli à jour";
}
