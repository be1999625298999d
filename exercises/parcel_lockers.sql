CREATE TABLE Bank (BankRef text PRIMARY KEY, Venue text, District text, Indoor text, Installed int);
CREATE TABLE Locker (Id int PRIMARY KEY, Bank text REFERENCES Bank(BankRef), Size text, Litres int, Faulty text);
CREATE TABLE Courier (Id int PRIMARY KEY, Courier text, Hotline text);
CREATE TABLE Person (Id int PRIMARY KEY, Forename text, Surname text, Mobile text, District text);
CREATE TABLE Parcel (Tracking text PRIMARY KEY, Sender int REFERENCES Person(Id), Recipient int REFERENCES Person(Id), Courier int REFERENCES Courier(Id), Locker int REFERENCES Locker(Id), Grams int, Postage real, HoursWaited int, Collected text);
INSERT INTO Bank VALUES ('B1','Corner Market','Northfield','T',2019),('B2','Central Library','Southgate','F',2022);
INSERT INTO Locker VALUES (1,'B1','Small',20,'F'),(2,'B1','Large',110,'T'),(3,'B2','Medium',55,'F');
INSERT INTO Courier VALUES (1,'Dashpost','555-0101'),(2,'Parcelo','555-0102');
INSERT INTO Person VALUES (1,'Greta','Olin','555-0150','Northfield'),(2,'Basil','Munro','555-0151','Southgate'),(3,'Yara','Senn','555-0152','Westmead');
INSERT INTO Parcel VALUES ('TX1',1,2,1,3,850,4.2,19,'T'),('TX2',2,1,2,1,300,3.1,80,'F'),('TX3',3,1,1,2,6200,9.9,5,'T');

-- ? What are the mobiles of the recipients of parcels that are not collected?
-- ? Give me the phone numbers of people who have an uncollected package addressed to them.
SELECT T1.Mobile FROM Person AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Recipient WHERE T2.Collected = 'F';

-- ? Find the forename and surname of the sender of the parcel with the most grams.
-- ? Who sent the heaviest package? Give the first and last name.
SELECT T1.Forename, T1.Surname FROM Person AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Sender ORDER BY T2.Grams DESC LIMIT 1;

-- ? Show the id and surname of the person who is the recipient of the most parcels.
-- ? Who receives the most packages? List the id and family name.
SELECT T1.Id, T1.Surname FROM Person AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Recipient GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Which venues have both a Small and a Large locker?
-- ? Name the places offering small compartments as well as large ones.
SELECT T1.Venue FROM Bank AS T1 JOIN Locker AS T2 ON T1.BankRef = T2.Bank WHERE T2.Size = 'Small' INTERSECT SELECT T1.Venue FROM Bank AS T1 JOIN Locker AS T2 ON T1.BankRef = T2.Bank WHERE T2.Size = 'Large';

-- ? List the venue and district of banks with no faulty locker.
-- ? Where is none of the compartments broken? Show the venue and its district.
SELECT Venue, District FROM Bank WHERE BankRef NOT IN (SELECT Bank FROM Locker WHERE Faulty = 'T');

-- ? What is the average hours waited for parcels in indoor banks?
-- ? How long do packages sit on average when the locker bank is indoors?
SELECT avg(T1.HoursWaited) FROM Parcel AS T1 JOIN Locker AS T2 ON T1.Locker = T2.Id JOIN Bank AS T3 ON T2.Bank = T3.BankRef WHERE T3.Indoor = 'T';

-- ? For each courier, give its name, the number of parcels and the total postage.
-- ? List the delivery firms, how many packages each carried and the postage it earned altogether.
SELECT T1.Courier, count(*), sum(T2.Postage) FROM Courier AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Courier GROUP BY T1.Id;

-- ? Show the tracking codes of collected parcels with hours waited between 12 and 48.
-- ? Which packages were picked up after waiting from 12 to 48 hours? Give the tracking numbers.
SELECT Tracking FROM Parcel WHERE Collected = 'T' AND HoursWaited BETWEEN 12 AND 48;

-- ? At which venue is the parcel with tracking TX2?
-- ? Tell me the place where package 'TX2' was left.
SELECT T1.Venue FROM Bank AS T1 JOIN Locker AS T2 ON T1.BankRef = T2.Bank JOIN Parcel AS T3 ON T2.Id = T3.Locker WHERE T3.Tracking = 'TX2';

-- ? Find the surnames of people who are a sender but not a recipient.
-- ? What are the last names of those who have posted a package and never been sent one?
SELECT T1.Surname FROM Person AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Sender EXCEPT SELECT T1.Surname FROM Person AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Recipient;

-- ? Which districts have a person but no bank?
-- ? List the districts where somebody lives but no locker bank is installed.
SELECT District FROM Person EXCEPT SELECT District FROM Bank;

-- ? Give the distinct couriers and hotlines that delivered to the Central Library.
-- ? Which different delivery firms left packages at "Central Library", and what are their phone lines?
SELECT DISTINCT T1.Courier, T1.Hotline FROM Courier AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Courier JOIN Locker AS T3 ON T2.Locker = T3.Id JOIN Bank AS T4 ON T3.Bank = T4.BankRef WHERE T4.Venue = 'Central Library';

-- ? What are the surnames of senders of parcels whose recipient has the surname Olin?
-- ? Give the last names of the people who sent something to Olin.
SELECT T2.Surname FROM Parcel AS T1 JOIN Person AS T2 ON T1.Sender = T2.Id JOIN Person AS T3 ON T1.Recipient = T3.Id WHERE T3.Surname = 'Olin';

-- ? Show the bank ref and total litres of lockers that are not faulty for each bank.
-- ? For each bank reference, what is the combined volume of its working compartments?
SELECT Bank, sum(Litres) FROM Locker WHERE Faulty = 'F' GROUP BY Bank;

-- ? How many lockers have never held a parcel of Dashpost?
-- ? Count the compartments that 'Dashpost' has not used.
SELECT count(*) FROM Locker WHERE Id NOT IN (SELECT T1.Locker FROM Parcel AS T1 JOIN Courier AS T2 ON T1.Courier = T2.Id WHERE T2.Courier = 'Dashpost');

-- ? What is the maximum grams of a parcel for each locker size?
-- ? Give the weight of the heaviest package per size of compartment.
SELECT max(T1.Grams), T2.Size FROM Parcel AS T1 JOIN Locker AS T2 ON T1.Locker = T2.Id GROUP BY T2.Size;

-- ? List the tracking and courier name of parcels with postage above the average.
-- ? Which packages cost more than average to post? Show the tracking number and the delivery firm's name.
SELECT T1.Tracking, T2.Courier FROM Parcel AS T1 JOIN Courier AS T2 ON T1.Courier = T2.Id WHERE T1.Postage > (SELECT avg(Postage) FROM Parcel);

-- ? Find the venue and district of the outdoor bank installed most recently.
-- ? Of the banks that are not indoors, where is the newest one? Give venue and district.
SELECT Venue, District FROM Bank WHERE Indoor = 'F' ORDER BY Installed DESC LIMIT 1;

-- ? How many senders have a total postage over 5?
-- ? What is the number of people who spent more than 5 in all on sending packages?
SELECT count(*) FROM (SELECT Sender FROM Parcel GROUP BY Sender HAVING sum(Postage) > 5);

-- ? Which couriers have at least 2 parcels weighing over 500 grams?
-- ? Name the firms that delivered two or more packages heavier than 500 g.
SELECT T1.Courier FROM Courier AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Courier WHERE T2.Grams > 500 GROUP BY T1.Id HAVING count(*) >= 2;

-- ? Show the venues installed before 2020 or having more than 10 lockers.
-- ? Which places either got their bank earlier than 2020 or have over ten compartments?
SELECT Venue FROM Bank WHERE Installed < 2020 UNION SELECT T1.Venue FROM Bank AS T1 JOIN Locker AS T2 ON T1.BankRef = T2.Bank GROUP BY T1.BankRef HAVING count(*) > 10;

-- ? What is the total grams of parcels whose sender is in the district Westmead?
-- ? How much do the packages posted by residents of Westmead weigh together?
SELECT sum(T1.Grams) FROM Parcel AS T1 JOIN Person AS T2 ON T1.Sender = T2.Id WHERE T2.District = 'Westmead';

-- ? How many parcels went to a bank in the district Northfield?
-- ? Count the packages left in lockers situated in 'Northfield'.
SELECT count(*) FROM Parcel AS T1 JOIN Locker AS T2 ON T1.Locker = T2.Id JOIN Bank AS T3 ON T2.Bank = T3.BankRef WHERE T3.District = 'Northfield';

-- ? Give the ref, venue and number of lockers of the bank with the most lockers.
-- ? Which bank has the most compartments? List its reference, where it is and the count.
SELECT T1.BankRef, T1.Venue, count(*) FROM Bank AS T1 JOIN Locker AS T2 ON T1.BankRef = T2.Bank GROUP BY T1.BankRef ORDER BY count(*) DESC LIMIT 1;

-- ? List the tracking, grams and courier name for the recipient Greta Olin, ordered by hours waited.
-- ? For packages sent to Greta Olin, show tracking number, weight and delivery firm, the shortest wait first.
SELECT T1.Tracking, T1.Grams, T3.Courier FROM Parcel AS T1 JOIN Person AS T2 ON T1.Recipient = T2.Id JOIN Courier AS T3 ON T1.Courier = T3.Id WHERE T2.Forename = 'Greta' AND T2.Surname = 'Olin' ORDER BY T1.HoursWaited;

-- ? Which courier has the highest average hours waited?
-- ? Whose packages stay in the lockers longest on average? Name the delivery firm.
SELECT T1.Courier FROM Courier AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Courier GROUP BY T1.Id ORDER BY avg(T2.HoursWaited) DESC LIMIT 1;

-- ? Find the ids and sizes of faulty lockers at venues containing the word 'Market'.
-- ? At places with Market in the name, which compartments are out of order? Give id and size.
SELECT T1.Id, T1.Size FROM Locker AS T1 JOIN Bank AS T2 ON T1.Bank = T2.BankRef WHERE T1.Faulty = 'T' AND T2.Venue LIKE '%Market%';

-- ? Show the forenames and mobiles of persons who are not the recipient of any parcel.
-- ? Who has never received a package? List first name and phone number.
SELECT Forename, Mobile FROM Person WHERE Id NOT IN (SELECT Recipient FROM Parcel);

-- ? What are the tracking codes of parcels with more grams than all uncollected parcels?
-- ? Give tracking numbers for packages heavier than every one that has not been picked up.
SELECT Tracking FROM Parcel WHERE Grams > (SELECT max(Grams) FROM Parcel WHERE Collected = 'F');

-- ? Give the tracking and postage divided by grams of parcels carried by Parcelo.
-- ? For each "Parcelo" package, what is the tracking number and the postage per gram?
SELECT T1.Tracking, T1.Postage / T1.Grams FROM Parcel AS T1 JOIN Courier AS T2 ON T1.Courier = T2.Id WHERE T2.Courier = 'Parcelo';

-- ? List the recipient surnames of parcels in a Medium or Large locker.
-- ? What are the last names of people whose incoming package was put in either a medium or a large compartment?
SELECT T1.Surname FROM Person AS T1 JOIN Parcel AS T2 ON T1.Id = T2.Recipient JOIN Locker AS T3 ON T2.Locker = T3.Id WHERE T3.Size = 'Medium' OR T3.Size = 'Large';

-- ? What is the id of the locker used by the most parcels?
-- ? Which compartment is the busiest by number of packages? Only its id is needed.
SELECT Locker FROM Parcel GROUP BY Locker ORDER BY count(*) DESC LIMIT 1;
