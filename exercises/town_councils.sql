CREATE TABLE council (Code text PRIMARY KEY, Name text, Mayor text, Budget real, Seats int, Tax_Rate real);
CREATE TABLE councillor (ID int PRIMARY KEY, Name text, Party text, Council text REFERENCES council(Code), First_Elected int, Allowance real);
CREATE TABLE committee (ID int PRIMARY KEY, Name text, Meetings_per_Year int, Chair int REFERENCES councillor(ID));
CREATE TABLE motion (ID int PRIMARY KEY, Title text, Topic text, Proposer int REFERENCES councillor(ID), Seconder int REFERENCES councillor(ID), Cost real, Passed text);
INSERT INTO council VALUES ('WBY','Wexby','Dana Orrell',5200000,18,1.9),('HLT','Halton Cross','Felix Maund',2100000,11,2.4),('PRL','Perlow','Joan Askew',800000,7,1.2);
INSERT INTO councillor VALUES (1,'Martin Sloe','Civic','WBY',2003,7200),(2,'Bea Norland','Meadow','WBY',2019,5400),(3,'Colm Draper','Civic','HLT',2011,4100),(4,'Zoe Patchett','Independent','HLT',2023,3900);
INSERT INTO committee VALUES (1,'Planning',12,1),(2,'Finance',6,3),(3,'Leisure',4,1);
INSERT INTO motion VALUES (1,'Repave the square','Roads',1,2,240000,'T'),(2,'Longer library hours','Libraries',2,1,35000,'T'),(3,'New cycle lane','Roads',2,1,90000,'F'),(4,'Riverside benches','Parks',3,4,8000,'T');

-- ? Who is the mayor of the council with the largest budget?
-- ? Who leads the town that has the most money to spend?
SELECT Mayor FROM council ORDER BY Budget DESC LIMIT 1;

-- ? List the titles of motions whose proposer is Bea Norland.
-- ? What has Bea Norland put forward?
SELECT T1.Title FROM motion AS T1 JOIN councillor AS T2 ON T1.Proposer = T2.ID WHERE T2.Name = 'Bea Norland';

-- ? Give the name of the seconder of the motion titled Riverside benches.
-- ? Who seconded Riverside benches?
SELECT T2.Name FROM motion AS T1 JOIN councillor AS T2 ON T1.Seconder = T2.ID WHERE T1.Title = 'Riverside benches';

-- ? Show each party and its number of councillors, in descending order of that number.
-- ? Rank the political groups from largest to smallest, with their headcounts.
SELECT Party, count(*) FROM councillor GROUP BY Party ORDER BY count(*) DESC;

-- ? Which councillors are not the chair of any committee?
-- ? Who heads no committee?
SELECT Name FROM councillor WHERE ID NOT IN (SELECT Chair FROM committee);

-- ? Find the parties with councillors in both the Wexby and Halton Cross councils.
-- ? Which political groups are represented in Wexby as well as in Halton Cross?
SELECT T2.Party FROM council AS T1 JOIN councillor AS T2 ON T1.Code = T2.Council WHERE T1.Name = 'Wexby' INTERSECT SELECT T2.Party FROM council AS T1 JOIN councillor AS T2 ON T1.Code = T2.Council WHERE T1.Name = 'Halton Cross';

-- ? What is the total cost of the motions that passed?
-- ? How much will the successful proposals cost altogether?
SELECT sum(Cost) FROM motion WHERE Passed = 'T';

-- ? Return the tax rate, mayor and name of each council.
-- ? How heavily does each town tax, who leads it, and what is it called?
SELECT Tax_Rate, Mayor, Name FROM council;

-- ? For each council, show the name and the total allowance of its councillors.
-- ? Name each town and say how much it pays its members in all.
SELECT T1.Name, sum(T2.Allowance) FROM council AS T1 JOIN councillor AS T2 ON T1.Code = T2.Council GROUP BY T1.Code;

-- ? Which topic has the most motions that did not pass?
-- ? On what subject do proposals fail most often?
SELECT Topic FROM motion WHERE Passed = 'F' GROUP BY Topic ORDER BY count(*) DESC LIMIT 1;

-- ? List the councillors first elected in 2011 or earlier.
-- ? Who won a seat for the first time no later than 2011?
SELECT Name FROM councillor WHERE First_Elected <= 2011;

-- ? Count the councillors with an allowance greater than that of Colm Draper.
-- ? How many members are paid more than Colm Draper?
SELECT count(*) FROM councillor WHERE Allowance > (SELECT Allowance FROM councillor WHERE Name = 'Colm Draper');

-- ? Show the committee names with the name and party of their chair.
-- ? List each committee, who heads it, and that person's political group.
SELECT T1.Name, T2.Name, T2.Party FROM committee AS T1 JOIN councillor AS T2 ON T1.Chair = T2.ID;

-- ? Name the councillors who are the seconder of a motion but the proposer of none.
-- ? Who has seconded something without ever putting anything forward?
SELECT T2.Name FROM motion AS T1 JOIN councillor AS T2 ON T1.Seconder = T2.ID EXCEPT SELECT T2.Name FROM motion AS T1 JOIN councillor AS T2 ON T1.Proposer = T2.ID;

-- ? Which committee has the fewest meetings per year?
-- ? What committee gets together least often?
SELECT Name FROM committee ORDER BY Meetings_per_Year LIMIT 1;

-- ? Count the motions whose proposer belongs to the council Wexby.
-- ? How many proposals were put forward by Wexby members?
SELECT count(*) FROM council AS T1 JOIN councillor AS T2 ON T1.Code = T2.Council JOIN motion AS T3 ON T2.ID = T3.Proposer WHERE T1.Name = 'Wexby';

-- ? Find the parties whose average allowance is above 5000.
-- ? In which political groups do members get over 5000 on average?
SELECT Party FROM councillor GROUP BY Party HAVING avg(Allowance) > 5000;

-- ? Give the names of councils that have no Independent councillor.
-- ? Which towns are without any independents?
SELECT Name FROM council WHERE Code NOT IN (SELECT Council FROM councillor WHERE Party = 'Independent');

-- ? What are the total seats and average tax rate of councils with a budget over 1000000?
-- ? Among towns with more than 1000000 to spend, how many seats are there in all, and what is the mean rate of tax?
SELECT sum(Seats), avg(Tax_Rate) FROM council WHERE Budget > 1000000;

-- ? Which councillor is the proposer of the most motions?
-- ? Who puts forward more proposals than anyone else?
SELECT T2.Name FROM motion AS T1 JOIN councillor AS T2 ON T1.Proposer = T2.ID GROUP BY T2.ID ORDER BY count(*) DESC LIMIT 1;

-- ? List the topic, cost and title of all motions.
-- ? What is each proposal about, how expensive is it, and what is it called?
SELECT Topic, Cost, Title FROM motion;

-- ? Find the councillors who chair the Finance committee or are in the Meadow party.
-- ? Who either heads Finance or belongs to Meadow?
SELECT T2.Name FROM committee AS T1 JOIN councillor AS T2 ON T1.Chair = T2.ID WHERE T1.Name = 'Finance' UNION SELECT Name FROM councillor WHERE Party = 'Meadow';

-- ? Show the highest cost for each topic.
-- ? How much is the dearest proposal on each subject?
SELECT max(Cost), Topic FROM motion GROUP BY Topic;

-- ? Give the name and mayor of councils whose tax rate is lower than the average.
-- ? Which towns tax more lightly than average, and who leads them?
SELECT Name, Mayor FROM council WHERE Tax_Rate < (SELECT avg(Tax_Rate) FROM council);

-- ? Which councillors are chair of at least 2 committees?
-- ? Who heads 2 or more committees?
SELECT T2.Name FROM committee AS T1 JOIN councillor AS T2 ON T1.Chair = T2.ID GROUP BY T2.ID HAVING count(*) >= 2;

-- ? List the motions on the topic Roads or Parks, by ascending cost.
-- ? Which proposals concern roads or parks? Cheapest first.
SELECT Title FROM motion WHERE Topic = 'Roads' OR Topic = 'Parks' ORDER BY Cost;

-- ? What is the average cost of motions whose proposer is in the Civic party?
-- ? How expensive, on average, are the things Civic members put forward?
SELECT avg(T1.Cost) FROM motion AS T1 JOIN councillor AS T2 ON T1.Proposer = T2.ID WHERE T2.Party = 'Civic';

-- ? For each council code, give the earliest year a councillor was first elected.
-- ? Per town code, when did its longest-serving member first win a seat?
SELECT Council, min(First_Elected) FROM councillor GROUP BY Council;

-- ? Show topics having both a motion that passed and one that did not.
-- ? On which subjects has one proposal succeeded and another failed?
SELECT Topic FROM motion WHERE Passed = 'T' INTERSECT SELECT Topic FROM motion WHERE Passed = 'F';

-- ? How many seats does the council named Perlow have?
-- ? What is the number of seats in Perlow?
SELECT Seats FROM council WHERE Name = 'Perlow';

-- ? Return the titles of motions with a cost lower than every Roads motion.
-- ? Which proposals are cheaper than all those about roads?
SELECT Title FROM motion WHERE Cost < (SELECT min(Cost) FROM motion WHERE Topic = 'Roads');

-- ? Who is the mayor of the council of the councillor Zoe Patchett?
-- ? Under which mayor does Zoe Patchett serve?
SELECT T1.Mayor FROM council AS T1 JOIN councillor AS T2 ON T1.Code = T2.Council WHERE T2.Name = 'Zoe Patchett';
