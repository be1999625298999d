CREATE TABLE Region (Code text PRIMARY KEY, Region text);
CREATE TABLE Hostel (Id int PRIMARY KEY, Hostel text, Region text REFERENCES Region(Code), Opened int, Altitude real, HasKitchen text);
CREATE TABLE Dorm (DormNo int PRIMARY KEY, Hostel int REFERENCES Hostel(Id), Name text, Beds int, Rate real);
CREATE TABLE Backpacker (uid int PRIMARY KEY, Fname text, Lname text, Age int, Sex text);
CREATE TABLE Stay (Lodger int REFERENCES Backpacker(uid), Dorm int REFERENCES Dorm(DormNo), Nights int, Year int);
INSERT INTO Region VALUES ('HF','Highfell'),('SM','Saltmarsh');
INSERT INTO Hostel VALUES (1,'Crag House','HF',1962,640,'Y'),(2,'Gull Lodge','SM',1998,12,'N'),(3,'Tarn End','HF',2010,410,'Y');
INSERT INTO Dorm VALUES (1,1,'Attic',8,19),(2,1,'Barn',14,15),(3,2,'Lookout',4,28);
INSERT INTO Backpacker VALUES (1,'Ines','Morvik',22,'F'),(2,'Taro','Belden',31,'M'),(3,'Lise','Quarn',19,'F');
INSERT INTO Stay VALUES (1,1,3,2021),(1,3,2,2022),(2,2,5,2022);

-- ? What are the names of the hostels in the Highfell region?
-- ? List all the hostels that are located in Highfell.
SELECT T1.Hostel FROM Hostel AS T1 JOIN Region AS T2 ON T1.Region = T2.Code WHERE T2.Region = 'Highfell';

-- ? Which hostel has the most dorms? List its id, name and the number of dorms.
-- ? Give the id and name of the hostel with the largest number of dormitories, and that number.
SELECT T1.Id, T1.Hostel, count(*) FROM Hostel AS T1 JOIN Dorm AS T2 ON T1.Id = T2.Hostel GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the name and rate of the dorm with the most beds?
-- ? Find the dormitory that sleeps the most people. Show its name and price.
SELECT Name, Rate FROM Dorm ORDER BY Beds DESC LIMIT 1;

-- ? Find the first and last names of the backpackers who stayed at the hostel Crag House.
-- ? Who has slept in "Crag House"? Give their first names and surnames.
SELECT T1.Fname, T1.Lname FROM Backpacker AS T1 JOIN Stay AS T2 ON T1.uid = T2.Lodger JOIN Dorm AS T3 ON T2.Dorm = T3.DormNo JOIN Hostel AS T4 ON T3.Hostel = T4.Id WHERE T4.Hostel = 'Crag House';

-- ? What is the average age of backpackers who do not have any stay?
-- ? How old on average are the travellers that never stayed anywhere?
SELECT avg(Age) FROM Backpacker WHERE uid NOT IN (SELECT Lodger FROM Stay);

-- ? Show the last names of backpackers who had stays in both 2021 and 2022.
-- ? What are the family names of people who stayed in 2021 and also stayed in 2022?
SELECT T1.Lname FROM Backpacker AS T1 JOIN Stay AS T2 ON T1.uid = T2.Lodger WHERE T2.Year = 2021 INTERSECT SELECT T1.Lname FROM Backpacker AS T1 JOIN Stay AS T2 ON T1.uid = T2.Lodger WHERE T2.Year = 2022;

-- ? For each hostel, show its name and the total number of beds.
-- ? List the name of every hostel together with how many beds its dorms have in all.
SELECT T1.Hostel, sum(T2.Beds) FROM Hostel AS T1 JOIN Dorm AS T2 ON T1.Id = T2.Hostel GROUP BY T1.Id;

-- ? How many hostels with a kitchen were opened before 2000?
-- ? Count the hostels that opened earlier than 2000 and have a kitchen.
SELECT count(*) FROM Hostel WHERE HasKitchen = 'Y' AND Opened < 2000;

-- ? What is the total number of nights stayed by female backpackers?
-- ? How many nights did the women stay altogether?
SELECT sum(T1.Nights) FROM Stay AS T1 JOIN Backpacker AS T2 ON T1.Lodger = T2.uid WHERE T2.Sex = 'F';

-- ? Find the name of the cheapest dorm in the Saltmarsh region.
-- ? Among the dorms in Saltmarsh, what is the name of the one with the lowest rate?
SELECT T1.Name FROM Dorm AS T1 JOIN Hostel AS T2 ON T1.Hostel = T2.Id JOIN Region AS T3 ON T2.Region = T3.Code WHERE T3.Region = 'Saltmarsh' ORDER BY T1.Rate LIMIT 1;

-- ? How many hostels have at least 2 dorms?
-- ? Give the number of hostels in which there are two or more dormitories.
SELECT count(*) FROM (SELECT Hostel FROM Dorm GROUP BY Hostel HAVING count(*) >= 2);

-- ? What are the ids of the backpackers who never stayed in the dorm named Attic?
-- ? Return the id of each backpacker without any stay in the 'Attic' dorm.
SELECT uid FROM Backpacker EXCEPT SELECT T1.Lodger FROM Stay AS T1 JOIN Dorm AS T2 ON T1.Dorm = T2.DormNo WHERE T2.Name = 'Attic';

-- ? List the names and opening years of hostels with an altitude above the average.
-- ? Which hostels lie higher than average? Give the name and when each was opened.
SELECT Hostel, Opened FROM Hostel WHERE Altitude > (SELECT avg(Altitude) FROM Hostel);

-- ? Show the region names and the number of hostels in each region.
-- ? For every region, what is it called and how many hostels does it have?
SELECT T1.Region, count(*) FROM Region AS T1 JOIN Hostel AS T2 ON T1.Code = T2.Region GROUP BY T1.Code;

-- ? What is the id of the backpacker with the most stays in 2022?
-- ? In 2022, which lodger stayed the greatest number of times? Give only the id.
SELECT Lodger FROM Stay WHERE Year = 2022 GROUP BY Lodger ORDER BY count(*) DESC LIMIT 1;

-- ? Give the last name, first name and sex of all backpackers from the oldest to the youngest.
-- ? List the backpackers' surnames, given names and genders in descending order of age.
SELECT Lname, Fname, Sex FROM Backpacker ORDER BY Age DESC;

-- ? Which dorms have a rate lower than all dorms of Gull Lodge? Show their names.
-- ? Find the names of dorms that are cheaper than the cheapest dorm in Gull Lodge.
SELECT Name FROM Dorm WHERE Rate < (SELECT min(T1.Rate) FROM Dorm AS T1 JOIN Hostel AS T2 ON T1.Hostel = T2.Id WHERE T2.Hostel = 'Gull Lodge');

-- ? Show the names of hostels that opened after 2005 or have more than 1 dorm.
-- ? Which hostels either were opened later than 2005 or contain more than one dormitory?
SELECT Hostel FROM Hostel WHERE Opened > 2005 UNION SELECT T1.Hostel FROM Hostel AS T1 JOIN Dorm AS T2 ON T1.Id = T2.Hostel GROUP BY T1.Id HAVING count(*) > 1;

-- ? How many stays did backpackers younger than 25 make in the dorm Barn?
-- ? Count the stays in the "Barn" dormitory by people whose age is under 25.
SELECT count(*) FROM Backpacker AS T1 JOIN Stay AS T2 ON T1.uid = T2.Lodger JOIN Dorm AS T3 ON T2.Dorm = T3.DormNo WHERE T1.Age < 25 AND T3.Name = 'Barn';

-- ? For each stay, show the dorm name and the nights multiplied by the rate.
-- ? List the name of the dorm of every stay and its cost, that is nights times rate.
SELECT T2.Name, T1.Nights * T2.Rate FROM Stay AS T1 JOIN Dorm AS T2 ON T1.Dorm = T2.DormNo;

-- ? What are the names and altitudes of the hostels which have no dorm with more than 10 beds?
-- ? Leave out hostels having a dorm of over 10 beds. What are the others called and how high are they?
SELECT Hostel, Altitude FROM Hostel WHERE Id NOT IN (SELECT Hostel FROM Dorm WHERE Beds > 10);

-- ? Find the names of hostels whose average dorm rate is between 15 and 20.
-- ? In which hostels do the dorms cost from 15 to 20 on average?
SELECT T1.Hostel FROM Hostel AS T1 JOIN Dorm AS T2 ON T1.Id = T2.Hostel GROUP BY T1.Id HAVING avg(T2.Rate) BETWEEN 15 AND 20;

-- ? In which region is the hostel Tarn End? Give the region name.
-- ? Tell me the name of the region that "Tarn End" belongs to.
SELECT T2.Region FROM Hostel AS T1 JOIN Region AS T2 ON T1.Region = T2.Code WHERE T1.Hostel = 'Tarn End';

-- ? What is the maximum age and the average age for each sex?
-- ? Find the oldest age and mean age of backpackers by gender.
SELECT max(Age), avg(Age), Sex FROM Backpacker GROUP BY Sex;

-- ? What are the first name and age of the backpacker who has the longest stay?
-- ? Who spent the most nights in a single stay? List the first name and age.
SELECT T1.Fname, T1.Age FROM Backpacker AS T1 JOIN Stay AS T2 ON T1.uid = T2.Lodger ORDER BY T2.Nights DESC LIMIT 1;

-- ? Which backpacker stayed the most nights in total? Give the id and last name.
-- ? Return the id and surname of the traveller whose nights add up to the highest number.
SELECT T1.uid, T1.Lname FROM Backpacker AS T1 JOIN Stay AS T2 ON T1.uid = T2.Lodger GROUP BY T1.uid ORDER BY sum(T2.Nights) DESC LIMIT 1;

-- ? List the different names of dorms that have a stay in 2021 or 2022.
-- ? What are the distinct dorm names where somebody slept in either 2021 or 2022?
SELECT DISTINCT T1.Name FROM Dorm AS T1 JOIN Stay AS T2 ON T1.DormNo = T2.Dorm WHERE T2.Year = 2021 OR T2.Year = 2022;

-- ? Show the names of dorms used by male backpackers but not by female backpackers.
-- ? Which dorms have had men staying but never women?
SELECT T1.Name FROM Dorm AS T1 JOIN Stay AS T2 ON T1.DormNo = T2.Dorm JOIN Backpacker AS T3 ON T2.Lodger = T3.uid WHERE T3.Sex = 'M' EXCEPT SELECT T1.Name FROM Dorm AS T1 JOIN Stay AS T2 ON T1.DormNo = T2.Dorm JOIN Backpacker AS T3 ON T2.Lodger = T3.uid WHERE T3.Sex = 'F';

-- ? What are the name, beds and rate of dorms in hostels without a kitchen?
-- ? For hostels that have no kitchen, list their dorms' names, bed numbers and prices.
SELECT T1.Name, T1.Beds, T1.Rate FROM Dorm AS T1 JOIN Hostel AS T2 ON T1.Hostel = T2.Id WHERE T2.HasKitchen = 'N';

-- ? How many beds are there in total in the Highfell region?
-- ? Sum up the beds of all dorms in hostels located in 'Highfell'.
SELECT sum(T1.Beds) FROM Dorm AS T1 JOIN Hostel AS T2 ON T1.Hostel = T2.Id JOIN Region AS T3 ON T2.Region = T3.Code WHERE T3.Region = 'Highfell';

-- ? List the dorm names ordered by their number of stays, from most to fewest.
-- ? Sort the dorms in descending order of how often they were stayed in and show the names.
SELECT T1.Name FROM Dorm AS T1 JOIN Stay AS T2 ON T1.DormNo = T2.Dorm GROUP BY T1.DormNo ORDER BY count(*) DESC;

-- ? Give the code and name of regions with more than one hostel that has a kitchen.
-- ? Which regions have over 1 hostel with a kitchen? List the code and the name.
SELECT T1.Code, T1.Region FROM Region AS T1 JOIN Hostel AS T2 ON T1.Code = T2.Region WHERE T2.HasKitchen = 'Y' GROUP BY T1.Code HAVING count(*) > 1;
