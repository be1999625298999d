CREATE TABLE Pharmacies (PharmNo int PRIMARY KEY, Name text, District text, OpenAllNight text, YearFounded int);
CREATE TABLE Labs (LabCode text PRIMARY KEY, Name text, FullName text);
CREATE TABLE Drugs (DrugNo int PRIMARY KEY, Name text, Form text, StrengthMg int, Price real, Maker text REFERENCES Labs(LabCode));
CREATE TABLE Stock (PharmNo int REFERENCES Pharmacies(PharmNo), DrugNo int REFERENCES Drugs(DrugNo), Qty int, ExpiryYear int);
INSERT INTO Pharmacies VALUES (1,'Green Mortar','Eastgate','Y',1972),(2,'Pellam Chemist','Riverside','N',1999),(3,'Quickdose','Eastgate','N',2018);
INSERT INTO Labs VALUES ('VR','Verano','Verano Medical Works'),('OX','Oxel','Oxel Remedies Limited'),('TM','Tamsin','Tamsin Generic Products');
INSERT INTO Drugs VALUES (1,'Dolvex','Tablet',500,4.2,'VR'),(2,'Tussarin','Syrup',100,7.5,'OX'),(3,'Dermalin','Cream',20,12,'VR'),(4,'Somnex','Tablet',10,18,'OX');
INSERT INTO Stock VALUES (1,1,120,2028),(1,2,30,2027),(2,1,60,2029),(2,3,8,2027);

-- ? Which pharmacies have the drug named Dolvex in stock?
-- ? At which chemists can I get Dolvex?
SELECT T1.Name FROM Pharmacies AS T1 JOIN Stock AS T2 ON T1.PharmNo = T2.PharmNo JOIN Drugs AS T3 ON T2.DrugNo = T3.DrugNo WHERE T3.Name = 'Dolvex';

-- ? Give the name and price of the drug of form Tablet with the lowest price.
-- ? What is the cheapest tablet, and what does it cost?
SELECT Name, Price FROM Drugs WHERE Form = 'Tablet' ORDER BY Price LIMIT 1;

-- ? Show the full names of labs that are not the maker of any drug.
-- ? Some labs produce no medicine. What are their full names?
SELECT FullName FROM Labs WHERE LabCode NOT IN (SELECT Maker FROM Drugs);

-- ? For each form, list the maximum price and the average strength.
-- ? Per dosage form, how much does the dearest medicine cost and what is the mean number of milligrams?
SELECT Form, max(Price), avg(StrengthMg) FROM Drugs GROUP BY Form;

-- ? Return the names of drugs whose maker is the lab named Verano.
-- ? What medicines are made by Verano?
SELECT T1.Name FROM Drugs AS T1 JOIN Labs AS T2 ON T1.Maker = T2.LabCode WHERE T2.Name = 'Verano';

-- ? Count the pharmacies in the Eastgate district that are open all night.
-- ? How many all-night chemists does Eastgate have?
SELECT count(*) FROM Pharmacies WHERE District = 'Eastgate' AND OpenAllNight = 'Y';

-- ? Find the districts with both a pharmacy founded before 1980 and one founded after 2010.
-- ? Which parts of town have a chemist set up before 1980 and also a chemist set up after 2010?
SELECT District FROM Pharmacies WHERE YearFounded < 1980 INTERSECT SELECT District FROM Pharmacies WHERE YearFounded > 2010;

-- ? List the price, form and name of all drugs.
-- ? What does each medicine cost, in what form does it come, and what is it called?
SELECT Price, Form, Name FROM Drugs;

-- ? What is the total quantity in stock at the pharmacy Green Mortar?
-- ? How many units does Green Mortar hold altogether?
SELECT sum(T2.Qty) FROM Pharmacies AS T1 JOIN Stock AS T2 ON T1.PharmNo = T2.PharmNo WHERE T1.Name = 'Green Mortar';

-- ? Which district has the fewest pharmacies?
-- ? Tell me the area where chemists are scarcest.
SELECT District FROM Pharmacies GROUP BY District ORDER BY count(*) LIMIT 1;

-- ? How many drugs have a price higher than that of Tussarin?
-- ? Count the medicines dearer than Tussarin.
SELECT count(*) FROM Drugs WHERE Price > (SELECT Price FROM Drugs WHERE Name = 'Tussarin');

-- ? Show the names of drugs with form Syrup or Cream.
-- ? Which medicines come as a syrup or a cream?
SELECT Name FROM Drugs WHERE Form = 'Syrup' OR Form = 'Cream';

-- ? Give each lab's full name and code with its number of drugs.
-- ? What are the full name and code of every manufacturer, and how many medicines does it make?
SELECT T2.FullName, T2.LabCode, count(*) FROM Drugs AS T1 JOIN Labs AS T2 ON T1.Maker = T2.LabCode GROUP BY T2.LabCode;

-- ? List the names of labs that make a Tablet drug but no Syrup drug.
-- ? Who manufactures tablets but never syrups?
SELECT T2.Name FROM Drugs AS T1 JOIN Labs AS T2 ON T1.Maker = T2.LabCode WHERE T1.Form = 'Tablet' EXCEPT SELECT T2.Name FROM Drugs AS T1 JOIN Labs AS T2 ON T1.Maker = T2.LabCode WHERE T1.Form = 'Syrup';

-- ? What is the district of the pharmacy with the earliest year founded?
-- ? Where is the oldest chemist?
SELECT District FROM Pharmacies ORDER BY YearFounded LIMIT 1;

-- ? Find the drug numbers whose total stock quantity is under 50.
-- ? Of which drug numbers are fewer than 50 units held in all?
SELECT DrugNo FROM Stock GROUP BY DrugNo HAVING sum(Qty) < 50;

-- ? Show the drug name and quantity for stock with expiry year 2027.
-- ? What medicines go out of date in 2027, and how many units are in each such lot?
SELECT T1.Name, T2.Qty FROM Drugs AS T1 JOIN Stock AS T2 ON T1.DrugNo = T2.DrugNo WHERE T2.ExpiryYear = 2027;

-- ? What is the average price of drugs that are not in stock?
-- ? On average, what do the medicines that no chemist carries cost?
SELECT avg(Price) FROM Drugs WHERE DrugNo NOT IN (SELECT DrugNo FROM Stock);

-- ? Return the codes of labs whose full name contains Medical.
-- ? Which manufacturers have the word Medical in their full name? Give the code.
SELECT LabCode FROM Labs WHERE FullName LIKE '%Medical%';

-- ? List the different names of labs whose drugs are in stock at pharmacies in the Riverside district.
-- ? Which distinct manufacturers' products are carried in Riverside?
SELECT DISTINCT T4.Name FROM Pharmacies AS T1 JOIN Stock AS T2 ON T1.PharmNo = T2.PharmNo JOIN Drugs AS T3 ON T2.DrugNo = T3.DrugNo JOIN Labs AS T4 ON T3.Maker = T4.LabCode WHERE T1.District = 'Riverside';

-- ? Show the year founded, name and district of the pharmacies.
-- ? When was each chemist established, under what name, and where is it?
SELECT YearFounded, Name, District FROM Pharmacies;

-- ? For each maker, count the drugs with a price of at most 10.
-- ? By maker code, how many medicines cost no more than 10?
SELECT Maker, count(*) FROM Drugs WHERE Price <= 10 GROUP BY Maker;

-- ? What is the name of the drug that appears in the most stock records?
-- ? Which medicine is stocked most often?
SELECT T1.Name FROM Drugs AS T1 JOIN Stock AS T2 ON T1.DrugNo = T2.DrugNo GROUP BY T1.DrugNo ORDER BY count(*) DESC LIMIT 1;

-- ? Give the numbers of pharmacies without any stock.
-- ? Which chemists have empty shelves? List their pharmacy numbers.
SELECT PharmNo FROM Pharmacies EXCEPT SELECT PharmNo FROM Stock;

-- ? List the names of the 3 drugs with the highest strength.
-- ? What are the three strongest medicines?
SELECT Name FROM Drugs ORDER BY StrengthMg DESC LIMIT 3;

-- ? Count the districts having more than one pharmacy.
-- ? In how many areas is there more than one chemist?
SELECT count(*) FROM (SELECT District FROM Pharmacies GROUP BY District HAVING count(*) > 1);

-- ? Find the names of labs whose drugs have an average price over 10.
-- ? Which manufacturers charge more than 10 on average?
SELECT T2.Name FROM Drugs AS T1 JOIN Labs AS T2 ON T1.Maker = T2.LabCode GROUP BY T2.LabCode HAVING avg(T1.Price) > 10;

-- ? How many different forms of drug are there?
-- ? In how many distinct forms do the medicines come?
SELECT count(DISTINCT Form) FROM Drugs;

-- ? Show the names of pharmacies that are open all night or have stock with a quantity below 10.
-- ? Which chemists either stay open all night or are down to fewer than 10 units of something?
SELECT Name FROM Pharmacies WHERE OpenAllNight = 'Y' UNION SELECT T1.Name FROM Pharmacies AS T1 JOIN Stock AS T2 ON T1.PharmNo = T2.PharmNo WHERE T2.Qty < 10;

-- ? Give the expiry year with the largest total quantity.
-- ? In what year do the most units go out of date?
SELECT ExpiryYear FROM Stock GROUP BY ExpiryYear ORDER BY sum(Qty) DESC LIMIT 1;

-- ? Return the names of pharmacies with no drug of form Cream in stock.
-- ? Which chemists do not carry any cream?
SELECT Name FROM Pharmacies WHERE PharmNo NOT IN (SELECT T1.PharmNo FROM Stock AS T1 JOIN Drugs AS T2 ON T1.DrugNo = T2.DrugNo WHERE T2.Form = 'Cream');

-- ? What is the full name of the lab making the drug with the highest price?
-- ? Who makes the most expensive medicine? I want the full name.
SELECT T2.FullName FROM Drugs AS T1 JOIN Labs AS T2 ON T1.Maker = T2.LabCode ORDER BY T1.Price DESC LIMIT 1;
