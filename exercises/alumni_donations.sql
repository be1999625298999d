CREATE TABLE House (Code text PRIMARY KEY, House text, Established int);
CREATE TABLE Alumnus (RegNo int PRIMARY KEY, Name text, Maiden_Name text, Class_Of int, House text REFERENCES House(Code), Industry text, Town text);
CREATE TABLE Fund (Id int PRIMARY KEY, Name text, Purpose text, Target real, Patron int REFERENCES Alumnus(RegNo));
CREATE TABLE Gift (Id int PRIMARY KEY, Donor int REFERENCES Alumnus(RegNo), Fund int REFERENCES Fund(Id), Amount real, Matched_Amount real, Year int, Method text);
INSERT INTO House VALUES ('H1','Falcon',1902),('H2','Heron',1955);
INSERT INTO Alumnus VALUES (1,'Greta Moll','Finch',1984,'H1','Banking','Ashby'),(2,'Piers Danko',NULL,2003,'H2','Law','Corwen');
INSERT INTO Fund VALUES (1,'New Library','Buildings',500000,1),(2,'Open Door','Bursaries',80000,2);
INSERT INTO Gift VALUES (1,1,1,20000,5000,2020,'Cheque'),(2,2,2,300,0,2021,'Card'),(3,1,2,900,900,2021,'Card');

-- ? Who gave the largest single gift? Show the name and the amount.
-- ? What are the name of the donor and the amount for the biggest donation?
SELECT T1.Name, T2.Amount FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor ORDER BY T2.Amount DESC LIMIT 1;

-- ? Who gave the largest total amount? Show the name and the total.
-- ? What are the name and the summed donations of the graduate who has donated most money overall?
SELECT T1.Name, sum(T2.Amount) FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor GROUP BY T1.RegNo ORDER BY sum(T2.Amount) DESC LIMIT 1;

-- ? What is the registration number of the donor with the most gifts?
-- ? Which donor gave most often? Only the registration number is needed.
SELECT Donor FROM Gift GROUP BY Donor ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of funds that received a gift from an alumnus of Falcon house.
-- ? To which funds have former members of the house "Falcon" donated?
SELECT T1.Name FROM Fund AS T1 JOIN Gift AS T2 ON T1.Id = T2.Fund JOIN Alumnus AS T3 ON T2.Donor = T3.RegNo JOIN House AS T4 ON T3.House = T4.Code WHERE T4.House = 'Falcon';

-- ? Find the names and towns of alumni who made no gift in 2021.
-- ? Which graduates did not donate during 2021, and where do they live?
SELECT Name, Town FROM Alumnus WHERE RegNo NOT IN (SELECT Donor FROM Gift WHERE Year = 2021);

-- ? Show each fund's name, its target and the name of its patron.
-- ? What is each fund called, how much does it aim to raise and who is its patron?
SELECT T1.Name, T1.Target, T2.Name FROM Fund AS T1 JOIN Alumnus AS T2 ON T1.Patron = T2.RegNo;

-- ? What are the names of alumni who gave to both New Library and Open Door?
-- ? Who supported the 'New Library' fund and the 'Open Door' fund as well?
SELECT T1.Name FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor JOIN Fund AS T3 ON T2.Fund = T3.Id WHERE T3.Name = 'New Library' INTERSECT SELECT T1.Name FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor JOIN Fund AS T3 ON T2.Fund = T3.Id WHERE T3.Name = 'Open Door';

-- ? For each industry, what is the average gift amount?
-- ? Show the industries that donors work in and the mean size of donation from each.
SELECT T1.Industry, avg(T2.Amount) FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor GROUP BY T1.Industry;

-- ? Give the names of alumni in Banking or Law whose class is before 1990.
-- ? Who graduated earlier than 1990 and works in either banking or law?
SELECT Name FROM Alumnus WHERE (Industry = 'Banking' OR Industry = 'Law') AND Class_Of < 1990;

-- ? How many gifts by Card went to funds whose purpose is Bursaries?
-- ? Count the donations for bursaries that were paid by card.
SELECT count(*) FROM Gift AS T1 JOIN Fund AS T2 ON T1.Fund = T2.Id WHERE T1.Method = 'Card' AND T2.Purpose = 'Bursaries';

-- ? List the id and name of funds with a total gift amount over 10000.
-- ? Which funds have raised more than 10000? Give their ids and names.
SELECT T1.Id, T1.Name FROM Fund AS T1 JOIN Gift AS T2 ON T1.Id = T2.Fund GROUP BY T1.Id HAVING sum(T2.Amount) > 10000;

-- ? Show the year and the amount plus matched amount of each gift by Greta Moll.
-- ? For Greta Moll's donations, when was each made and what do its amount and matched amount add up to?
SELECT T1.Year, T1.Amount + T1.Matched_Amount FROM Gift AS T1 JOIN Alumnus AS T2 ON T1.Donor = T2.RegNo WHERE T2.Name = 'Greta Moll';

-- ? Which house has the fewest alumni? Give its name and the year it was established.
-- ? What are the name and founding year of the house with the smallest number of graduates?
SELECT T1.House, T1.Established FROM House AS T1 JOIN Alumnus AS T2 ON T1.Code = T2.House GROUP BY T1.Code ORDER BY count(*) LIMIT 1;

-- ? Find the names of donors of gifts larger than the average gift of 2020.
-- ? Who made a donation above the mean amount given in the year 2020?
SELECT T1.Name FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor WHERE T2.Amount > (SELECT avg(Amount) FROM Gift WHERE Year = 2020);

-- ? How many donors have given more than 1000 in total?
-- ? Count the people whose gifts sum to over 1000.
SELECT count(*) FROM (SELECT Donor FROM Gift GROUP BY Donor HAVING sum(Amount) > 1000);

-- ? What are the names of alumni who are the patron of a fund but have never made a gift?
-- ? Which fund patrons have not donated anything?
SELECT T1.Name FROM Alumnus AS T1 JOIN Fund AS T2 ON T1.RegNo = T2.Patron EXCEPT SELECT T1.Name FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor;

-- ? What is the total amount given by each house? List the house name and the total.
-- ? Show the name of every house and how much its former members donated.
SELECT T1.House, sum(T3.Amount) FROM House AS T1 JOIN Alumnus AS T2 ON T1.Code = T2.House JOIN Gift AS T3 ON T2.RegNo = T3.Donor GROUP BY T1.Code;

-- ? List the name and maiden name of alumni whose maiden name is recorded.
-- ? For graduates that have a maiden name, show the current name and the maiden one.
SELECT Name, Maiden_Name FROM Alumnus WHERE Maiden_Name IS NOT NULL;

-- ? Who is the most recent graduate of Heron house? Give the name and class.
-- ? Show the name and class year of the Heron alumnus with the latest class.
SELECT T1.Name, T1.Class_Of FROM Alumnus AS T1 JOIN House AS T2 ON T1.House = T2.Code WHERE T2.House = 'Heron' ORDER BY T1.Class_Of DESC LIMIT 1;

-- ? What is the sum of targets of the funds that have no gifts?
-- ? How much in total do the funds nobody has donated to hope to raise?
SELECT sum(Target) FROM Fund WHERE Id NOT IN (SELECT Fund FROM Gift);

-- ? Return the different towns of alumni who gave to a fund with "Library" in its name.
-- ? In which distinct towns do the supporters of funds whose name contains Library live?
SELECT DISTINCT T1.Town FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor JOIN Fund AS T3 ON T2.Fund = T3.Id WHERE T3.Name LIKE '%Library%';

-- ? Show the names of alumni who live in Ashby or have made at least three gifts.
-- ? Who is from Ashby, or else has donated 3 or more times?
SELECT Name FROM Alumnus WHERE Town = 'Ashby' UNION SELECT T1.Name FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor GROUP BY T1.RegNo HAVING count(*) >= 3;

-- ? In which year were the most gifts over 500 made?
-- ? Looking only at donations above 500, what year has the highest count?
SELECT Year FROM Gift WHERE Amount > 500 GROUP BY Year ORDER BY count(*) DESC LIMIT 1;

-- ? Give the donor name, fund name and amount for gifts paid by Cheque, in descending order of amount.
-- ? For cheque donations, list who gave, to which fund and how much, biggest first.
SELECT T1.Name, T3.Name, T2.Amount FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor JOIN Fund AS T3 ON T2.Fund = T3.Id WHERE T2.Method = 'Cheque' ORDER BY T2.Amount DESC;

-- ? What is the industry of the patron of the fund with the highest target?
-- ? The fund aiming at the most money has a patron. In what line of business is that person?
SELECT T1.Industry FROM Alumnus AS T1 JOIN Fund AS T2 ON T1.RegNo = T2.Patron ORDER BY T2.Target DESC LIMIT 1;

-- ? Count the different donors of each fund, and show the fund name after the count.
-- ? What are the number of distinct supporters and the name, for every fund?
SELECT count(DISTINCT T2.Donor), T1.Name FROM Fund AS T1 JOIN Gift AS T2 ON T1.Id = T2.Fund GROUP BY T1.Id;

-- ? Find the names of funds to which Piers Danko has not given.
-- ? Which funds never got a donation from Piers Danko?
SELECT Name FROM Fund WHERE Id NOT IN (SELECT T1.Fund FROM Gift AS T1 JOIN Alumnus AS T2 ON T1.Donor = T2.RegNo WHERE T2.Name = 'Piers Danko');

-- ? What are the smallest and largest gift amounts from the classes between 1980 and 1989?
-- ? For people who graduated from 1980 to 1989, find the minimum and maximum donation.
SELECT min(T1.Amount), max(T1.Amount) FROM Gift AS T1 JOIN Alumnus AS T2 ON T1.Donor = T2.RegNo WHERE T2.Class_Of BETWEEN 1980 AND 1989;

-- ? List the names and industries of alumni from houses established after 1950.
-- ? Who belonged to a house founded later than 1950, and what sector do they work in?
SELECT T1.Name, T1.Industry FROM Alumnus AS T1 JOIN House AS T2 ON T1.House = T2.Code WHERE T2.Established > 1950;

-- ? Which towns have both an alumnus from a class before 1990 and one from a class after 2000?
-- ? Show the towns home to someone who graduated earlier than 1990 and also someone who graduated later than 2000.
SELECT Town FROM Alumnus WHERE Class_Of < 1990 INTERSECT SELECT Town FROM Alumnus WHERE Class_Of > 2000;

-- ? What are the names of alumni who made at least 2 gifts by Card?
-- ? Who has paid a donation with a card two or more times?
SELECT T1.Name FROM Alumnus AS T1 JOIN Gift AS T2 ON T1.RegNo = T2.Donor WHERE T2.Method = 'Card' GROUP BY T1.RegNo HAVING count(*) >= 2;

-- ? Show the purpose and name of the fund with the lowest target.
-- ? What is the fund that needs the least money meant for, and what is it called?
SELECT Purpose, Name FROM Fund ORDER BY Target LIMIT 1;
