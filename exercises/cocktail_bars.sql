CREATE TABLE Bar (Bar_ID int PRIMARY KEY, Name text, District text, Seats int, Year_Founded int, Is_Rooftop text);
CREATE TABLE Bartender (Staff_No int PRIMARY KEY, Name text, Age int, Workplace int REFERENCES Bar(Bar_ID), Trainer int REFERENCES Bartender(Staff_No));
CREATE TABLE Cocktail (Code text PRIMARY KEY, Cocktail text, Base text, ABV real, Glass text, Inventor int REFERENCES Bartender(Staff_No), Notes text);
CREATE TABLE Menu (Bar int REFERENCES Bar(Bar_ID), Drink text REFERENCES Cocktail(Code), Price real, Num_Sold int);
INSERT INTO Bar VALUES (1,'Velvet Moth','Old Quay',40,2009,'F'),(2,'Perch','Midtown',85,2018,'T'),(3,'Low Lamp','Midtown',22,1995,'F');
INSERT INTO Bartender VALUES (1,'Rosa Kindt',44,1,NULL),(2,'Jude Palo',26,2,1),(3,'Emre Voss',31,1,1);
INSERT INTO Cocktail VALUES ('A','Night Ferry','Rum',21,'Coupe',1,'smoky and dry'),('B','Green Wire','Gin',14,'Highball',2,'fresh mint'),('C','Red Hour','Gin',27,'Tumbler',1,'bitter orange');
INSERT INTO Menu VALUES (1,'A',13,420),(2,'A',16,300),(2,'B',12,910);

-- ? Who trained Jude Palo? Give the name of the trainer.
-- ? What is the name of the bartender that is the trainer of "Jude Palo"?
SELECT T2.Name FROM Bartender AS T1 JOIN Bartender AS T2 ON T1.Trainer = T2.Staff_No WHERE T1.Name = 'Jude Palo';

-- ? What are the names and base spirits of the cocktails invented by Rosa Kindt?
-- ? Rosa Kindt created some drinks. List what they are called and their bases.
SELECT T1.Cocktail, T1.Base FROM Cocktail AS T1 JOIN Bartender AS T2 ON T1.Inventor = T2.Staff_No WHERE T2.Name = 'Rosa Kindt';

-- ? Find the name and glass of the cocktail with the highest ABV among those based on gin.
-- ? Which gin drink is the strongest? Give its name and the glass it is served in.
SELECT Cocktail, Glass FROM Cocktail WHERE Base = 'Gin' ORDER BY ABV DESC LIMIT 1;

-- ? Show the names of bars that have no rum cocktail on the menu.
-- ? Which bars do not serve any drink made with rum?
SELECT Name FROM Bar EXCEPT SELECT T1.Name FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T3.Base = 'Rum';

-- ? How many bartenders work in rooftop bars?
-- ? Count the bar staff whose workplace is on a rooftop.
SELECT count(*) FROM Bartender AS T1 JOIN Bar AS T2 ON T1.Workplace = T2.Bar_ID WHERE T2.Is_Rooftop = 'T';

-- ? Which cocktail has the largest total number sold? List its code and name.
-- ? Give the code and name of the best selling drink over all bars together.
SELECT T1.Code, T1.Cocktail FROM Cocktail AS T1 JOIN Menu AS T2 ON T1.Code = T2.Drink GROUP BY T1.Code ORDER BY sum(T2.Num_Sold) DESC LIMIT 1;

-- ? Which cocktail is on the most menus? Show its name and the count.
-- ? Find the name of the drink offered by the greatest number of bars, and how many bars that is.
SELECT T1.Cocktail, count(*) FROM Cocktail AS T1 JOIN Menu AS T2 ON T1.Code = T2.Drink GROUP BY T1.Code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the price of Night Ferry at the bar Perch?
-- ? How much does "Perch" charge for a "Night Ferry"?
SELECT T2.Price FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T3.Cocktail = 'Night Ferry' AND T1.Name = 'Perch';

-- ? List the names and ABV of cocktails whose notes contain the word mint.
-- ? Which drinks mention 'mint' in their notes? Give the name and alcohol strength.
SELECT Cocktail, ABV FROM Cocktail WHERE Notes LIKE '%mint%';

-- ? Find the districts that have both a bar founded before 2000 and a bar founded after 2015.
-- ? In which districts are there bars established earlier than 2000 as well as bars established later than 2015?
SELECT District FROM Bar WHERE Year_Founded < 2000 INTERSECT SELECT District FROM Bar WHERE Year_Founded > 2015;

-- ? What are the names and ages of bartenders who have not invented any cocktail?
-- ? Some bartenders never created a drink. What are they called and how old are they?
SELECT Name, Age FROM Bartender WHERE Staff_No NOT IN (SELECT Inventor FROM Cocktail);

-- ? For each bar, give its name, district and the average price on its menu.
-- ? Show every bar's name and area along with the mean price of the drinks it serves.
SELECT T1.Name, T1.District, avg(T2.Price) FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar GROUP BY T1.Bar_ID;

-- ? Return the distinct names of cocktails sold in the Midtown district.
-- ? What different drinks can be ordered in bars in Midtown?
SELECT DISTINCT T3.Cocktail FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T1.District = 'Midtown';

-- ? What are the ids of bars with more than one drink priced above 10?
-- ? Find the id of each bar that lists over 1 cocktail costing more than 10.
SELECT Bar FROM Menu WHERE Price > 10 GROUP BY Bar HAVING count(*) > 1;

-- ? In which bar does the inventor of Green Wire work? Give its name and district.
-- ? Show the name and district of the workplace of the person who created 'Green Wire'.
SELECT T1.Name, T1.District FROM Bar AS T1 JOIN Bartender AS T2 ON T1.Bar_ID = T2.Workplace JOIN Cocktail AS T3 ON T2.Staff_No = T3.Inventor WHERE T3.Cocktail = 'Green Wire';

-- ? List the names of bartenders who are older than every bartender of Perch.
-- ? Who has an age greater than the maximum age of the staff working at Perch?
SELECT Name FROM Bartender WHERE Age > (SELECT max(T1.Age) FROM Bartender AS T1 JOIN Bar AS T2 ON T1.Workplace = T2.Bar_ID WHERE T2.Name = 'Perch');

-- ? Show the name of each trainer and the number of bartenders they trained.
-- ? For each bartender who trained others, what is the name and how many trainees are there?
SELECT T2.Name, count(*) FROM Bartender AS T1 JOIN Bartender AS T2 ON T1.Trainer = T2.Staff_No GROUP BY T2.Staff_No;

-- ? Give the district, name and seats of all bars, newest first.
-- ? List each bar's district, name and seating capacity in descending order of the founding year.
SELECT District, Name, Seats FROM Bar ORDER BY Year_Founded DESC;

-- ? How many gin cocktails has Perch sold in total?
-- ? At the bar Perch, what is the total number sold of drinks with a gin base?
SELECT sum(T2.Num_Sold) FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T3.Base = 'Gin' AND T1.Name = 'Perch';

-- ? Which cocktails are served at Perch but not at Velvet Moth?
-- ? Find the names of drinks that are on the menu of "Perch" and missing from that of "Velvet Moth".
SELECT T3.Cocktail FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T1.Name = 'Perch' EXCEPT SELECT T3.Cocktail FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T1.Name = 'Velvet Moth';

-- ? What are the staff number and name of bartenders who invented at least two cocktails?
-- ? Who has come up with 2 or more drinks? List the staff number and the name.
SELECT T1.Staff_No, T1.Name FROM Bartender AS T1 JOIN Cocktail AS T2 ON T1.Staff_No = T2.Inventor GROUP BY T1.Staff_No HAVING count(*) >= 2;

-- ? Find the average and maximum number of seats of bars that have no bartender.
-- ? For bars where nobody works, what are the mean and the largest seat counts?
SELECT avg(Seats), max(Seats) FROM Bar WHERE Bar_ID NOT IN (SELECT Workplace FROM Bartender);

-- ? Show the bartender names and their bar names, sorted by the age of the bartender.
-- ? From youngest to oldest, list the name of each bartender and the name of the place they work.
SELECT T1.Name, T2.Name FROM Bartender AS T1 JOIN Bar AS T2 ON T1.Workplace = T2.Bar_ID ORDER BY T1.Age;

-- ? What are the bar name, cocktail name and price of the cheapest menu entry?
-- ? Where is the lowest priced drink sold? Give the bar's name, the drink's name and the price.
SELECT T1.Name, T3.Cocktail, T2.Price FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code ORDER BY T2.Price LIMIT 1;

-- ? List the names of bars with over 80 seats or with a bartender older than 40.
-- ? Which bars either seat more than 80 people or employ someone above the age of 40?
SELECT Name FROM Bar WHERE Seats > 80 UNION SELECT T1.Name FROM Bar AS T1 JOIN Bartender AS T2 ON T1.Bar_ID = T2.Workplace WHERE T2.Age > 40;

-- ? Count the bartenders in each district, and show the district.
-- ? How many bartenders are employed per district?
SELECT count(*), T1.District FROM Bar AS T1 JOIN Bartender AS T2 ON T1.Bar_ID = T2.Workplace GROUP BY T1.District;

-- ? What is the average ABV of cocktails whose inventor is between 25 and 35 years old?
-- ? How strong on average are the drinks created by bartenders aged 25 to 35?
SELECT avg(T1.ABV) FROM Cocktail AS T1 JOIN Bartender AS T2 ON T1.Inventor = T2.Staff_No WHERE T2.Age BETWEEN 25 AND 35;

-- ? How many bases are used in more than one cocktail?
-- ? Find the number of base spirits that over 1 drink is made from.
SELECT count(*) FROM (SELECT Base FROM Cocktail GROUP BY Base HAVING count(*) > 1);

-- ? Show the cocktail name and the price times the number sold for the menu of Velvet Moth.
-- ? For each drink at Velvet Moth, give its name and its takings, the price multiplied by the quantity sold.
SELECT T3.Cocktail, T2.Price * T2.Num_Sold FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T1.Name = 'Velvet Moth';

-- ? Which bars are in the same district as Low Lamp? List their names and founding years.
-- ? Give the name and year founded of bars sharing the district of "Low Lamp".
SELECT Name, Year_Founded FROM Bar WHERE District = (SELECT District FROM Bar WHERE Name = 'Low Lamp');

-- ? Find the names of bars that serve a cocktail in a coupe or a highball glass.
-- ? Which bars have drinks whose glass is either Coupe or Highball?
SELECT T1.Name FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T3.Glass = 'Coupe' OR T3.Glass = 'Highball';

-- ? How many different glasses are needed for the cocktails of the bar Perch?
-- ? Count the distinct glass types among drinks served at Perch.
SELECT count(DISTINCT T3.Glass) FROM Bar AS T1 JOIN Menu AS T2 ON T1.Bar_ID = T2.Bar JOIN Cocktail AS T3 ON T2.Drink = T3.Code WHERE T1.Name = 'Perch';
