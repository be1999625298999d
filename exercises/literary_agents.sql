CREATE TABLE Agent (AgentId int PRIMARY KEY, Name text, DeskPhone text, MobilePhone text, CommPct real, Office text);
CREATE TABLE Writer (WriterId int PRIMARY KEY, LegalName text, PenName text, DOB text, Hometown text, Rep int REFERENCES Agent(AgentId));
CREATE TABLE Work (Id int PRIMARY KEY, Title text, Genre text, WordCount int, WrittenBy int REFERENCES Writer(WriterId), Debut int);
CREATE TABLE Deal (DealId int PRIMARY KEY, WorkRef int REFERENCES Work(Id), Buyer text, RightsType text, AdvanceAmt real, BonusAmt real, SignedYr int);
INSERT INTO Agent VALUES (1,'Carla Voss','555-0110','555-0911',15,'Leeds'),(2,'Ben Ojo','555-0120','555-0922',12,'Bath');
INSERT INTO Writer VALUES (1,'Joan Tibbs','J T Raven','1971-05-04','Bath',1),(2,'Ravi Sen','Ray Sands','1990-09-12','Leeds',1),(3,'Ula Berg','Una Hill','1984-02-20','York',2);
INSERT INTO Work VALUES (1,'Cold Harbour','crime',88000,1,0),(2,'Room 19','romance',64000,2,1),(3,'The Ninth Gull','crime',102000,1,0);
INSERT INTO Deal VALUES (1,1,'Alder House','print',20000,3000,2019),(2,1,'Echo Works','audio',4000,5000,2020),(3,2,'Alder House','print',7000,0,2022);

-- ? Give the pen names of writers whose hometown is Leeds.
-- ? What pseudonyms do the authors from Leeds use?
SELECT PenName FROM Writer WHERE Hometown = 'Leeds';

-- ? Give the pen names of writers whose agent's office is Leeds.
-- ? What pseudonyms do the authors represented by someone working in Leeds use?
SELECT T1.PenName FROM Writer AS T1 JOIN Agent AS T2 ON T1.Rep = T2.AgentId WHERE T2.Office = 'Leeds';

-- ? What is the legal name of the writer with pen name Ray Sands?
-- ? Who is really behind the pseudonym Ray Sands?
SELECT LegalName FROM Writer WHERE PenName = 'Ray Sands';

-- ? What is the pen name of the writer with legal name Ravi Sen?
-- ? Ravi Sen publishes under what pseudonym?
SELECT PenName FROM Writer WHERE LegalName = 'Ravi Sen';

-- ? Mobile phone of Ben Ojo, please.
-- ? Ben Ojo is away from his desk. What's his cell number?
SELECT MobilePhone FROM Agent WHERE Name = 'Ben Ojo';

-- ? Desk phone of Ben Ojo, please.
-- ? Ben Ojo isn't picking up his cell. What's his landline at work?
SELECT DeskPhone FROM Agent WHERE Name = 'Ben Ojo';

-- ? What is the word count of Room 19?
-- ? How long is Room 19?
SELECT WordCount FROM Work WHERE Title = 'Room 19';

-- ? What is the deal count of Room 19?
-- ? How many contracts were signed for Room 19?
SELECT count(*) FROM Deal AS T1 JOIN Work AS T2 ON T1.WorkRef = T2.Id WHERE T2.Title = 'Room 19';

-- ? Which buyer made the most deals?
-- ? Who purchases rights most often?
SELECT Buyer FROM Deal GROUP BY Buyer ORDER BY count(*) DESC LIMIT 1;

-- ? Which buyer made the deal with the biggest advance?
-- ? Who paid the most up front in a single contract?
SELECT Buyer FROM Deal ORDER BY AdvanceAmt DESC LIMIT 1;

-- ? Which buyer has the biggest total of advances?
-- ? Who paid the most up front across all their contracts?
SELECT Buyer FROM Deal GROUP BY Buyer ORDER BY sum(AdvanceAmt) DESC LIMIT 1;

-- ? List titles of works with both a print deal and an audio deal.
-- ? Which books sold print rights and audio rights too?
SELECT T1.Title FROM Work AS T1 JOIN Deal AS T2 ON T1.Id = T2.WorkRef WHERE T2.RightsType = 'print' INTERSECT SELECT T1.Title FROM Work AS T1 JOIN Deal AS T2 ON T1.Id = T2.WorkRef WHERE T2.RightsType = 'audio';

-- ? List the distinct titles of works with a print deal or an audio deal.
-- ? Which books sold either print or audio rights? No repeats.
SELECT DISTINCT T1.Title FROM Work AS T1 JOIN Deal AS T2 ON T1.Id = T2.WorkRef WHERE T2.RightsType = 'print' OR T2.RightsType = 'audio';

-- ? Find the average word count of works without any deal.
-- ? On average how long are the unsold books?
SELECT avg(WordCount) FROM Work WHERE Id NOT IN (SELECT WorkRef FROM Deal);

-- ? Find the average word count of works with some deal.
-- ? On average how long are the books that have sold?
SELECT avg(WordCount) FROM Work WHERE Id IN (SELECT WorkRef FROM Deal);

-- ? How many deals were signed since 2020, that year included?
-- ? Count contracts from 2020 onwards.
SELECT count(*) FROM Deal WHERE SignedYr >= 2020;

-- ? How many deals were signed before 2020?
-- ? Count contracts that predate 2020.
SELECT count(*) FROM Deal WHERE SignedYr < 2020;

-- ? Sort the writers' legal names by date of birth, latest first.
-- ? Real names of the authors from youngest to oldest.
SELECT LegalName FROM Writer ORDER BY DOB DESC;

-- ? Sort the writers' legal names by date of birth, earliest first.
-- ? Real names of the authors from oldest to youngest.
SELECT LegalName FROM Writer ORDER BY DOB ASC;

-- ? Name the agent of the writer of Cold Harbour and give the commission percentage.
-- ? Who represents the author of Cold Harbour, and what cut do they take?
SELECT T1.Name, T1.CommPct FROM Agent AS T1 JOIN Writer AS T2 ON T1.AgentId = T2.Rep JOIN Work AS T3 ON T2.WriterId = T3.WrittenBy WHERE T3.Title = 'Cold Harbour';

-- ? What is the total advance on deals for works by writers whose agent is Carla Voss?
-- ? How much up-front money have the books of Carla Voss's clients brought in?
SELECT sum(T4.AdvanceAmt) FROM Agent AS T1 JOIN Writer AS T2 ON T1.AgentId = T2.Rep JOIN Work AS T3 ON T2.WriterId = T3.WrittenBy JOIN Deal AS T4 ON T3.Id = T4.WorkRef WHERE T1.Name = 'Carla Voss';

-- ? Show each deal's id, buyer and year signed. Also its bonus and advance amounts.
-- ? For every contract: id, who bought, when, the bonus, and the sum paid up front.
SELECT DealId, Buyer, SignedYr, BonusAmt, AdvanceAmt FROM Deal;

-- ? Which genres have more than 1 work?
-- ? In what kinds of fiction is there over 1 book?
SELECT Genre FROM Work GROUP BY Genre HAVING count(*) > 1;

-- ? Which genres have more than 1 work that is not a debut?
-- ? Leaving out first books, in what kinds of fiction is there over 1 book?
SELECT Genre FROM Work WHERE Debut = 0 GROUP BY Genre HAVING count(*) > 1;

-- ? Titles of works with a word count above that of every romance work.
-- ? Which books are longer than the longest romance?
SELECT Title FROM Work WHERE WordCount > (SELECT max(WordCount) FROM Work WHERE Genre = 'romance');

-- ? Titles of works with a word count above that of at least one romance work.
-- ? Which books are longer than the shortest romance?
SELECT Title FROM Work WHERE WordCount > (SELECT min(WordCount) FROM Work WHERE Genre = 'romance');

-- ? List deal ids for print rights, with buyer Alder House and an advance not below 5000.
-- ? Ids of the contracts in which Alder House paid 5000 or more up front for print.
SELECT DealId FROM Deal WHERE RightsType = 'print' AND Buyer = 'Alder House' AND AdvanceAmt >= 5000;

-- ? titles of the debut works
-- ? Which ones are their author's first book?
SELECT Title FROM Work WHERE Debut = 1;

-- ? What's the average commission percentage agents charge writers?
-- ? mean cut a rep takes from a deal, in percent?
SELECT avg(CommPct) FROM Agent;

-- ? Number of distinct buyers?
-- ? How many different firms have purchased rights?
SELECT count(DISTINCT Buyer) FROM Deal;

-- ? Which work titles contain "Gull"?
-- ? I recall a book with Gull somewhere in it's name. What was it called?
SELECT Title FROM Work WHERE Title LIKE '%Gull%';

-- ? Show each agent's name and their number of writers.
-- ? Who represents how many authors?
SELECT T1.Name, count(*) FROM Agent AS T1 JOIN Writer AS T2 ON T1.AgentId = T2.Rep GROUP BY T1.AgentId;
