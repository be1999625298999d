CREATE TABLE Speller (Badge int PRIMARY KEY, Fname text, LName text, Age int, Sex text, Hometown text, StudyHrs int);
CREATE TABLE Root (Code text PRIMARY KEY, Root text);
CREATE TABLE Word (WID int PRIMARY KEY, Word text, Meaning text, Letters int, Difficulty int, Origin text REFERENCES Root(Code));
CREATE TABLE Bee (BID int PRIMARY KEY, Title text, Year int, Prize int, Champion int REFERENCES Speller(Badge));
CREATE TABLE Turn (Bee int REFERENCES Bee(BID), Speller int REFERENCES Speller(Badge), Word int REFERENCES Word(WID), Round int, Correct int, Secs int);
INSERT INTO Speller VALUES (1,'Priya','Nandan',13,'F','Oakham',12),(2,'Eli','Storrow',10,'M','Brayford',5),(3,'Wren','Tolliver',12,'F','Oakham',8);
INSERT INTO Root VALUES ('GK','Greek'),('LT','Latin');
INSERT INTO Word VALUES (1,'chrysalis','case of an insect',9,6,'GK'),(2,'querulous','given to complaining',9,7,'LT'),(3,'rhythm','pattern of beats',6,3,'GK');
INSERT INTO Bee VALUES (1,'Golden Hive',2023,500,1),(2,'Winter Letters',2024,200,3);
INSERT INTO Turn VALUES (1,1,1,1,1,22),(1,2,2,1,0,80),(2,3,3,4,1,9);

-- ? What are the first and last names of the champion of the Golden Hive?
-- ? Who won the bee titled "Golden Hive"? Give the given name and surname.
SELECT T1.Fname, T1.LName FROM Speller AS T1 JOIN Bee AS T2 ON T1.Badge = T2.Champion WHERE T2.Title = 'Golden Hive';

-- ? List the words of Greek root and their meanings.
-- ? Which words come from Greek, and what does each one mean?
SELECT T2.Word, T2.Meaning FROM Root AS T1 JOIN Word AS T2 ON T1.Code = T2.Origin WHERE T1.Root = 'Greek';

-- ? Which word has the most turns that were not correct? Show the word and the count.
-- ? Find the word misspelled most often, and how many times that happened.
SELECT T1.Word, count(*) FROM Word AS T1 JOIN Turn AS T2 ON T1.WID = T2.Word WHERE T2.Correct = 0 GROUP BY T1.WID ORDER BY count(*) DESC LIMIT 1;

-- ? Find the first names and ages of spellers who have never been champion.
-- ? Which children have not won any bee? List the given name and how old they are.
SELECT Fname, Age FROM Speller WHERE Badge NOT IN (SELECT Champion FROM Bee);

-- ? What is the longest word among those with difficulty below 5?
-- ? Of the words whose difficulty is under 5, which has the most letters?
SELECT Word FROM Word WHERE Difficulty < 5 ORDER BY Letters DESC LIMIT 1;

-- ? What are the average seconds of the turns of female spellers in 2023?
-- ? How long did the girls take for a word on average in the bees of 2023?
SELECT avg(T2.Secs) FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller JOIN Bee AS T3 ON T2.Bee = T3.BID WHERE T1.Sex = 'F' AND T3.Year = 2023;

-- ? Show the last name of each champion and the total prize they won.
-- ? For every winner, what is the surname and how much money did they collect in all?
SELECT T1.LName, sum(T2.Prize) FROM Speller AS T1 JOIN Bee AS T2 ON T1.Badge = T2.Champion GROUP BY T1.Badge;

-- ? Which spellers had turns in both 2023 and 2024? Give last names.
-- ? List the surnames of children who competed in a 2023 bee and in a 2024 bee.
SELECT T1.LName FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller JOIN Bee AS T3 ON T2.Bee = T3.BID WHERE T3.Year = 2023 INTERSECT SELECT T1.LName FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller JOIN Bee AS T3 ON T2.Bee = T3.BID WHERE T3.Year = 2024;

-- ? What words were given to Eli Storrow, and in which round?
-- ? List each word that Eli Storrow had to spell along with the round number.
SELECT T3.Word, T2.Round FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller JOIN Word AS T3 ON T2.Word = T3.WID WHERE T1.Fname = 'Eli' AND T1.LName = 'Storrow';

-- ? How many words have not been used in any turn?
-- ? Count the words that nobody was ever asked to spell.
SELECT count(*) FROM Word WHERE WID NOT IN (SELECT Word FROM Turn);

-- ? Which root has the highest average word difficulty? Give its code and name.
-- ? Show the code and name of the origin whose words are hardest on average.
SELECT T1.Code, T1.Root FROM Root AS T1 JOIN Word AS T2 ON T1.Code = T2.Origin GROUP BY T1.Code ORDER BY avg(T2.Difficulty) DESC LIMIT 1;

-- ? List the badges of the spellers with at least 3 correct turns.
-- ? Which badge numbers spelled correctly 3 or more times?
SELECT Speller FROM Turn WHERE Correct = 1 GROUP BY Speller HAVING count(*) >= 3;

-- ? Find the last names of spellers who study more hours than the average speller from Oakham.
-- ? Who spends longer studying than Oakham children do on average? Give surnames.
SELECT LName FROM Speller WHERE StudyHrs > (SELECT avg(StudyHrs) FROM Speller WHERE Hometown = 'Oakham');

-- ? What are the title and year of the bee with the youngest champion?
-- ? Which contest was won by the child of the lowest age, and in what year?
SELECT T2.Title, T2.Year FROM Speller AS T1 JOIN Bee AS T2 ON T1.Badge = T2.Champion ORDER BY T1.Age LIMIT 1;

-- ? For each bee, show the title and the number of different spellers.
-- ? What is each contest called and how many distinct children took a turn in it?
SELECT T1.Title, count(DISTINCT T2.Speller) FROM Bee AS T1 JOIN Turn AS T2 ON T1.BID = T2.Bee GROUP BY T1.BID;

-- ? Give the words and letter counts of entries whose meaning contains "insect".
-- ? Which words have insect in their definition, and how long are they?
SELECT Word, Letters FROM Word WHERE Meaning LIKE '%insect%';

-- ? What are the distinct first names of spellers who had a correct turn on a word of Greek root?
-- ? List the different given names of children that correctly spelled something derived from Greek.
SELECT DISTINCT T1.Fname FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller JOIN Word AS T3 ON T2.Word = T3.WID JOIN Root AS T4 ON T3.Origin = T4.Code WHERE T2.Correct = 1 AND T4.Root = 'Greek';

-- ? Which hometowns have a speller but no champion?
-- ? Name the towns that sent a child, leaving out those that produced a winner.
SELECT Hometown FROM Speller EXCEPT SELECT T1.Hometown FROM Speller AS T1 JOIN Bee AS T2 ON T1.Badge = T2.Champion;

-- ? What is the highest round reached by a speller younger than 11?
-- ? Among children under 11, what is the maximum round anyone got to?
SELECT max(T2.Round) FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller WHERE T1.Age < 11;

-- ? Show the titles of bees with a prize over 400 or with more than 50 turns.
-- ? Which contests either paid more than 400 or ran to over 50 turns?
SELECT Title FROM Bee WHERE Prize > 400 UNION SELECT T1.Title FROM Bee AS T1 JOIN Turn AS T2 ON T1.BID = T2.Bee GROUP BY T1.BID HAVING count(*) > 50;

-- ? How many spellers have been champion more than once?
-- ? Count the children who won over 1 bee.
SELECT count(*) FROM (SELECT Champion FROM Bee GROUP BY Champion HAVING count(*) > 1);

-- ? What are the word and the speller's first name for the turn that took the most seconds?
-- ? In the slowest turn, which word was asked and what was the child's given name?
SELECT T3.Word, T1.Fname FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller JOIN Word AS T3 ON T2.Word = T3.WID ORDER BY T2.Secs DESC LIMIT 1;

-- ? List the hometown, last name and age of the male spellers, oldest first.
-- ? Where is each boy from, what is his surname and how old is he? Sort by descending age.
SELECT Hometown, LName, Age FROM Speller WHERE Sex = 'M' ORDER BY Age DESC;

-- ? Find the words with more letters than all words of Latin root.
-- ? Which words are longer than every one that comes from Latin?
SELECT Word FROM Word WHERE Letters > (SELECT max(T2.Letters) FROM Root AS T1 JOIN Word AS T2 ON T1.Code = T2.Origin WHERE T1.Root = 'Latin');

-- ? What is the average difficulty of the words used in Winter Letters?
-- ? How hard on average were the words asked at the 'Winter Letters' contest?
SELECT avg(T3.Difficulty) FROM Bee AS T1 JOIN Turn AS T2 ON T1.BID = T2.Bee JOIN Word AS T3 ON T2.Word = T3.WID WHERE T1.Title = 'Winter Letters';

-- ? Give the badge, first name and hometown of the speller with the most turns.
-- ? Who went to the microphone most times? List badge number, given name and town.
SELECT T1.Badge, T1.Fname, T1.Hometown FROM Speller AS T1 JOIN Turn AS T2 ON T1.Badge = T2.Speller GROUP BY T1.Badge ORDER BY count(*) DESC LIMIT 1;

-- ? Show the number of words for each root name.
-- ? How many words derive from each origin? Give the count and the origin's name.
SELECT count(*), T1.Root FROM Root AS T1 JOIN Word AS T2 ON T1.Code = T2.Origin GROUP BY T1.Code;

-- ? What are the average study hours of the spellers who never had a turn that was not correct?
-- ? Among children who never misspelled, how many hours do they study on average?
SELECT avg(StudyHrs) FROM Speller WHERE Badge NOT IN (SELECT Speller FROM Turn WHERE Correct = 0);

-- ? List the words whose root is not Latin and whose difficulty is at least 6.
-- ? Which words of an origin other than Latin are rated 6 or harder?
SELECT T2.Word FROM Root AS T1 JOIN Word AS T2 ON T1.Code = T2.Origin WHERE T1.Root != 'Latin' AND T2.Difficulty >= 6;

-- ? Find the words whose turns take between 10 and 30 seconds on average.
-- ? For which words is the mean time to answer from 10 to 30 seconds?
SELECT T1.Word FROM Word AS T1 JOIN Turn AS T2 ON T1.WID = T2.Word GROUP BY T1.WID HAVING avg(T2.Secs) BETWEEN 10 AND 30;

-- ? What are the titles and prizes of bees whose champion is from Oakham or Brayford?
-- ? Which contests were won by a child living in either Oakham or Brayford, and for how much money?
SELECT T2.Title, T2.Prize FROM Speller AS T1 JOIN Bee AS T2 ON T1.Badge = T2.Champion WHERE T1.Hometown = 'Oakham' OR T1.Hometown = 'Brayford';

-- ? For each turn in round 1, show the word and the seconds divided by its letters.
-- ? List the words of round 1 with the time in seconds spent per letter.
SELECT T1.Word, T2.Secs / T1.Letters FROM Word AS T1 JOIN Turn AS T2 ON T1.WID = T2.Word WHERE T2.Round = 1;
