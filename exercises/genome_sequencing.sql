CREATE TABLE Sequencer (SeqID int PRIMARY KEY, Nickname text, Chemistry text, Lanes int, InstallYr text);
CREATE TABLE Sample (SampleID int PRIMARY KEY, Label text, Tissue text, ConcNgUl real, VolUl real, DateCollected text, DateReceived text);
CREATE TABLE Run (ID int PRIMARY KEY, Machine int REFERENCES Sequencer(SeqID), Input int REFERENCES Sample(SampleID), NumReads int, ReadLen int, Depth int, PassedQC text);
CREATE TABLE Gene (ID int PRIMARY KEY, Symbol text, LongName text, Chr text, Exons int);
CREATE TABLE Variant (ID int PRIMARY KEY, FoundIn int REFERENCES Run(ID), GeneID int REFERENCES Gene(ID), Kind text, Depth int, Verdict text);
INSERT INTO Sequencer VALUES (1,'Rosalind','short read',8,'2019'),(2,'Big Fred','nanopore',2,'2023');
INSERT INTO Sample VALUES (1,'S-104','saliva',32,50,'2024-02-01','2024-02-05'),(2,'S-221','bone marrow',58,25,'2024-02-03','2024-02-04');
INSERT INTO Run VALUES (1,1,1,900000,150,35,'T'),(2,2,2,40000,9000,22,'F'),(3,1,2,620000,100,31,'T');
INSERT INTO Gene VALUES (1,'HBB','hemoglobin subunit beta','11',3),(2,'DMD','dystrophin','X',79);
INSERT INTO Variant VALUES (1,1,1,'missense',41,'pathogenic'),(2,1,2,'deletion',18,'benign'),(3,2,2,'missense',25,'uncertain');

-- ? Ids of variants with depth below 30.
-- ? Which mutations are themselves covered less than 30 times?
SELECT ID FROM Variant WHERE Depth < 30;

-- ? Ids of variants found in runs with depth below 30.
-- ? Which mutations come from a sequencing job whose overall coverage is less than 30?
SELECT T1.ID FROM Variant AS T1 JOIN Run AS T2 ON T1.FoundIn = T2.ID WHERE T2.Depth < 30;

-- ? What is the number of runs on Rosalind?
-- ? How many jobs has Rosalind done?
SELECT count(*) FROM Run AS T1 JOIN Sequencer AS T2 ON T1.Machine = T2.SeqID WHERE T2.Nickname = 'Rosalind';

-- ? What is the total number of reads on Rosalind?
-- ? How many reads has Rosalind produced?
SELECT sum(T1.NumReads) FROM Run AS T1 JOIN Sequencer AS T2 ON T1.Machine = T2.SeqID WHERE T2.Nickname = 'Rosalind';

-- ? Symbol of the gene with the most exons?
-- ? Which gene has the greatest exon count? Abbreviated name.
SELECT Symbol FROM Gene ORDER BY Exons DESC LIMIT 1;

-- ? Symbol of the gene with the most variants?
-- ? Which gene is mutated most often? Abbreviated name.
SELECT T1.Symbol FROM Gene AS T1 JOIN Variant AS T2 ON T1.ID = T2.GeneID GROUP BY T1.ID ORDER BY count(*) DESC LIMIT 1;

-- ? Date collected for sample S-104?
-- ? When was S-104 taken from the patient?
SELECT DateCollected FROM Sample WHERE Label = 'S-104';

-- ? Date received for sample S-104?
-- ? When did S-104 arrive at the lab?
SELECT DateReceived FROM Sample WHERE Label = 'S-104';

-- ? Sample labels by concentration, ascending.
-- ? List the tubes from most dilute to most concentrated.
SELECT Label FROM Sample ORDER BY ConcNgUl ASC;

-- ? Sample labels by volume, descending.
-- ? List the tubes starting with the one holding the most liquid.
SELECT Label FROM Sample ORDER BY VolUl DESC;

-- ? Long names of genes on chromosome 11.
-- ? Spell out in full the genes that sit on chr 11.
SELECT LongName FROM Gene WHERE Chr = '11';

-- ? Long names of genes with 11 or more variants.
-- ? Spell out in full the genes in which we saw at least 11 mutations.
SELECT T1.LongName FROM Gene AS T1 JOIN Variant AS T2 ON T1.ID = T2.GeneID GROUP BY T1.ID HAVING count(*) >= 11;

-- ? Symbols of genes with no benign variant.
-- ? In which genes was no mutation judged benign? Short names.
SELECT Symbol FROM Gene WHERE ID NOT IN (SELECT GeneID FROM Variant WHERE Verdict = 'benign');

-- ? Distinct symbols of genes with a variant that is not benign.
-- ? In which different genes was some mutation judged other than benign? Short names.
SELECT DISTINCT T1.Symbol FROM Gene AS T1 JOIN Variant AS T2 ON T1.ID = T2.GeneID WHERE T2.Verdict != 'benign';

-- ? Ids of runs that found both a missense and a deletion variant.
-- ? Which jobs turned up a missense change as well as a deletion?
SELECT FoundIn FROM Variant WHERE Kind = 'missense' INTERSECT SELECT FoundIn FROM Variant WHERE Kind = 'deletion';

-- ? How many distinct runs found a missense or a deletion variant?
-- ? Count the different jobs that turned up either a missense change or a deletion.
SELECT count(DISTINCT FoundIn) FROM Variant WHERE Kind = 'missense' OR Kind = 'deletion';

-- ? For pathogenic variants, list sample label, tissue, gene symbol and kind.
-- ? I want the pathogenic findings. Show which tube, what body material, the gene's short name and the type of change.
SELECT T3.Label, T3.Tissue, T4.Symbol, T1.Kind FROM Variant AS T1 JOIN Run AS T2 ON T1.FoundIn = T2.ID JOIN Sample AS T3 ON T2.Input = T3.SampleID JOIN Gene AS T4 ON T1.GeneID = T4.ID WHERE T1.Verdict = 'pathogenic';

-- ? Maximum read length of runs that passed QC?
-- ? How long are the longest reads among jobs that got through quality control?
SELECT max(ReadLen) FROM Run WHERE PassedQC = 'T';

-- ? Id of the run with the maximum read length among those that did not pass QC?
-- ? Which job that failed quality control has the longest reads?
SELECT ID FROM Run WHERE PassedQC = 'F' ORDER BY ReadLen DESC LIMIT 1;

-- ? Average depth of runs on the sequencer with the latest install year.
-- ? What mean coverage do jobs on our newest instrument get?
SELECT avg(Depth) FROM Run WHERE Machine = (SELECT SeqID FROM Sequencer ORDER BY InstallYr DESC LIMIT 1);

-- ? Average depth of runs on all the sequencers.
-- ? What mean coverage do jobs on our instruments get overall?
SELECT avg(Depth) FROM Run;

-- ? Which tissues have an average concentration over 40?
-- ? What body materials give more than 40 ng per microlitre on average?
SELECT Tissue FROM Sample GROUP BY Tissue HAVING avg(ConcNgUl) > 40;

-- ? For samples with concentration over 40, show each tissue and its average volume.
-- ? Keep only tubes above 40 ng per microlitre. Per body material, how much liquid is there on average?
SELECT Tissue, avg(VolUl) FROM Sample WHERE ConcNgUl > 40 GROUP BY Tissue;

-- ? Ids of runs of saliva samples that passed QC with no fewer than 500000 reads.
-- ? Which jobs used saliva, cleared quality control and gave at least 500000 reads?
SELECT T1.ID FROM Run AS T1 JOIN Sample AS T2 ON T1.Input = T2.SampleID WHERE T2.Tissue = 'saliva' AND T1.PassedQC = 'T' AND T1.NumReads >= 500000;

-- ? How many lanes does Big Fred have?
-- ? lane count, Big Fred
SELECT Lanes FROM Sequencer WHERE Nickname = 'Big Fred';

-- ? Long name for DMD?
-- ? What does DMD stand for?
SELECT LongName FROM Gene WHERE Symbol = 'DMD';

-- ? Show the install year, chemistry, nickname and id of each sequencer.
-- ? When was each instrument put in and what technology does it use? Follow with what we call it and its id.
SELECT InstallYr, Chemistry, Nickname, SeqID FROM Sequencer;

-- ? Labels of samples that are not the input of any run.
-- ? which tubes havent been sequenced yet
SELECT Label FROM Sample WHERE SampleID NOT IN (SELECT Input FROM Run);

-- ? What is the least common verdict?
-- ? Which classification do mutations get most rarely?
SELECT Verdict FROM Variant GROUP BY Verdict ORDER BY count(*) ASC LIMIT 1;

-- ? Run me a count of the bone marrow samples.
-- ? How many tubes hold bone marrow?
SELECT count(*) FROM Sample WHERE Tissue = 'bone marrow';
