CREATE TABLE Grove (Grove_ID int PRIMARY KEY, Name text, Grower text, Country text, Altitude int, Number_of_Trees int, Irrigated text);
CREATE TABLE Oil (Oil_ID int PRIMARY KEY, Name text, Grove_ID int REFERENCES Grove(Grove_ID), Variety text, Harvest_Year int, Acidity real, Bottles int, Price real);
CREATE TABLE Taster (Taster_ID int PRIMARY KEY, Name text, Nationality text, Years_Experience int);
CREATE TABLE Tasting (Oil_ID int REFERENCES Oil(Oil_ID), Taster_ID int REFERENCES Taster(Taster_ID), Score int, Note text);
INSERT INTO Grove VALUES (1,'Las Piedras','Inma Roldan','Spain',640,5200,'Yes'),(2,'Colle Vento','Ugo Marani','Italy',380,900,'No'),(3,'Kalo Nero','Eleni Drakou','Greece',120,2100,'No');
INSERT INTO Oil VALUES (1,'Primera Luz',1,'Picual',2022,0.15,14000,13),(2,'Oro Verde',1,'Arbequina',2023,0.3,9000,11.5),(3,'Il Falco',2,'Frantoio',2023,0.2,1800,24);
INSERT INTO Taster VALUES (1,'Marta Quill','Portuguese',18),(2,'Sami Belkad','Tunisian',7),(3,'Rosa Tenn','Chilean',2);
INSERT INTO Tasting VALUES (1,1,92,'Peppery'),(1,2,88,'Grassy'),(3,1,95,'Peppery');

-- ? Who is the grower of the grove with the highest altitude?
-- ? Who farms the highest grove?
SELECT Grower FROM Grove ORDER BY Altitude DESC LIMIT 1;

-- ? Show the names of oils with a tasting note of both Peppery and Grassy.
-- ? Which oils were called peppery in one tasting and grassy in another?
SELECT T1.Name FROM Oil AS T1 JOIN Tasting AS T2 ON T1.Oil_ID = T2.Oil_ID WHERE T2.Note = 'Peppery' INTERSECT SELECT T1.Name FROM Oil AS T1 JOIN Tasting AS T2 ON T1.Oil_ID = T2.Oil_ID WHERE T2.Note = 'Grassy';

-- ? List the name and price of oils from groves in Italy.
-- ? What are the oils from Italy called and how much are they?
SELECT T1.Name, T1.Price FROM Oil AS T1 JOIN Grove AS T2 ON T1.Grove_ID = T2.Grove_ID WHERE T2.Country = 'Italy';

-- ? For each harvest year, what is the total of bottles?
-- ? Show each vintage and how many bottles it produced.
SELECT Harvest_Year, sum(Bottles) FROM Oil GROUP BY Harvest_Year;

-- ? Find the name and nationality of tasters with no tastings.
-- ? Who has not judged any oil, and where are they from?
SELECT Name, Nationality FROM Taster WHERE Taster_ID NOT IN (SELECT Taster_ID FROM Tasting);

-- ? Which oil has the highest average score?
-- ? Name the oil the judges liked best on average.
SELECT T1.Name FROM Oil AS T1 JOIN Tasting AS T2 ON T1.Oil_ID = T2.Oil_ID GROUP BY T1.Oil_ID ORDER BY avg(T2.Score) DESC LIMIT 1;

-- ? What is the number of trees of the grove Kalo Nero?
-- ? How many trees grow at Kalo Nero?
SELECT Number_of_Trees FROM Grove WHERE Name = 'Kalo Nero';

-- ? Give the harvest year, variety and name of all oils.
-- ? When was each oil picked, from which olive, and what is it sold as?
SELECT Harvest_Year, Variety, Name FROM Oil;

-- ? List the oils with an acidity lower than the average.
-- ? Which oils are less acidic than average?
SELECT Name FROM Oil WHERE Acidity < (SELECT avg(Acidity) FROM Oil);

-- ? What score did the taster Sami Belkad give the oil Primera Luz?
-- ? How did Sami Belkad rate Primera Luz?
SELECT T1.Score FROM Tasting AS T1 JOIN Taster AS T2 ON T1.Taster_ID = T2.Taster_ID JOIN Oil AS T3 ON T1.Oil_ID = T3.Oil_ID WHERE T2.Name = 'Sami Belkad' AND T3.Name = 'Primera Luz';

-- ? What is the most frequent tasting note?
-- ? Which flavour do the judges mention most?
SELECT Note FROM Tasting GROUP BY Note ORDER BY count(*) DESC LIMIT 1;

-- ? Find the average number of trees of groves that are not irrigated.
-- ? How many trees does an unwatered grove have on average?
SELECT avg(Number_of_Trees) FROM Grove WHERE Irrigated = 'No';

-- ? Show the ids of groves with no oil of harvest year 2022.
-- ? Which groves made nothing from the 2022 crop? List their ids.
SELECT Grove_ID FROM Grove EXCEPT SELECT Grove_ID FROM Oil WHERE Harvest_Year = 2022;

-- ? Count the oils for each grove country.
-- ? How many oils are there by country of origin?
SELECT count(*), T2.Country FROM Oil AS T1 JOIN Grove AS T2 ON T1.Grove_ID = T2.Grove_ID GROUP BY T2.Country;

-- ? List taster names by years of experience, descending.
-- ? Name the judges from the most seasoned to the least.
SELECT Name FROM Taster ORDER BY Years_Experience DESC;

-- ? Give the distinct names of tasters who tasted an oil from a grove in Spain.
-- ? Which different judges have tried oil from Spain?
SELECT DISTINCT T1.Name FROM Taster AS T1 JOIN Tasting AS T2 ON T1.Taster_ID = T2.Taster_ID JOIN Oil AS T3 ON T2.Oil_ID = T3.Oil_ID JOIN Grove AS T4 ON T3.Grove_ID = T4.Grove_ID WHERE T4.Country = 'Spain';

-- ? Which taster ids have a minimum score of at least 90?
-- ? Give the ids of judges whose lowest mark is 90 or better.
SELECT Taster_ID FROM Tasting GROUP BY Taster_ID HAVING min(Score) >= 90;

-- ? What is the maximum price of oils that have no tasting?
-- ? How much is the dearest oil that nobody has judged?
SELECT max(Price) FROM Oil WHERE Oil_ID NOT IN (SELECT Oil_ID FROM Tasting);

-- ? Find the names of oils of the variety Picual or Frantoio.
-- ? Which oils are pressed from Picual or Frantoio olives?
SELECT Name FROM Oil WHERE Variety = 'Picual' OR Variety = 'Frantoio';

-- ? Show the name and grower of groves with at least 2 oils.
-- ? Which groves produce two oils or more, and who farms them?
SELECT T1.Name, T1.Grower FROM Grove AS T1 JOIN Oil AS T2 ON T1.Grove_ID = T2.Grove_ID GROUP BY T1.Grove_ID HAVING count(*) >= 2;

-- ? List the growers with an oil priced above 12 but no oil priced above 20.
-- ? Who has an oil dearer than 12 yet none dearer than 20?
SELECT T1.Grower FROM Grove AS T1 JOIN Oil AS T2 ON T1.Grove_ID = T2.Grove_ID WHERE T2.Price > 12 EXCEPT SELECT T1.Grower FROM Grove AS T1 JOIN Oil AS T2 ON T1.Grove_ID = T2.Grove_ID WHERE T2.Price > 20;

-- ? How many tasters have a nationality other than Portuguese?
-- ? Count the judges who are not Portuguese.
SELECT count(*) FROM Taster WHERE Nationality != 'Portuguese';

-- ? Give the grove name of the oil with the lowest acidity.
-- ? From which grove comes the least acidic oil?
SELECT T1.Name FROM Grove AS T1 JOIN Oil AS T2 ON T1.Grove_ID = T2.Grove_ID ORDER BY T2.Acidity LIMIT 1;

-- ? Find the groves with a greater number of trees than Kalo Nero.
-- ? Which groves have more trees than Kalo Nero does?
SELECT Name FROM Grove WHERE Number_of_Trees > (SELECT Number_of_Trees FROM Grove WHERE Name = 'Kalo Nero');

-- ? For oils of harvest year 2023, show each variety and its average price.
-- ? In the 2023 crop, list the olive types with what their oil costs on average.
SELECT Variety, avg(Price) FROM Oil WHERE Harvest_Year = 2023 GROUP BY Variety;

-- ? Return the country, altitude and grower of each grove.
-- ? Where is each grove, how high up, and who tends it?
SELECT Country, Altitude, Grower FROM Grove;

-- ? What is the average score given by tasters with more than 10 years of experience?
-- ? What mark do judges who have been at it over 10 years give on average?
SELECT avg(T1.Score) FROM Tasting AS T1 JOIN Taster AS T2 ON T1.Taster_ID = T2.Taster_ID WHERE T2.Years_Experience > 10;

-- ? List the names of oils with a price under 12 or with a score above 94.
-- ? Which oils are either cheaper than 12 or were marked higher than 94?
SELECT Name FROM Oil WHERE Price < 12 UNION SELECT T1.Name FROM Oil AS T1 JOIN Tasting AS T2 ON T1.Oil_ID = T2.Oil_ID WHERE T2.Score > 94;

-- ? Show the highest and the lowest score of each oil id.
-- ? What are the best and worst marks per oil id?
SELECT max(Score), min(Score), Oil_ID FROM Tasting GROUP BY Oil_ID;

-- ? Count the oils with an average score above 90.
-- ? How many oils average better than 90 with the judges?
SELECT count(*) FROM (SELECT Oil_ID FROM Tasting GROUP BY Oil_ID HAVING avg(Score) > 90);

-- ? How many different varieties are there among oils with more than 5000 bottles?
-- ? Count the distinct olive types in the oils of which over 5000 bottles were filled.
SELECT count(DISTINCT Variety) FROM Oil WHERE Bottles > 5000;

-- ? Find the total bottles of oils from irrigated groves.
-- ? How many bottles come from groves that are watered?
SELECT sum(T1.Bottles) FROM Oil AS T1 JOIN Grove AS T2 ON T1.Grove_ID = T2.Grove_ID WHERE T2.Irrigated = 'Yes';
