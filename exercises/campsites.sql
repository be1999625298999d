CREATE TABLE campsite (Site_ID int PRIMARY KEY, Name text, Valley text, Opened int, Hectares real, Average_Rating real, Has_Showers text);
CREATE TABLE pitch (Pitch_ID int PRIMARY KEY, Site_ID int REFERENCES campsite(Site_ID), Type text, Nightly_Rate real, Max_People int);
CREATE TABLE camper (Camper_ID int PRIMARY KEY, Name text, Age int, Hometown text);
CREATE TABLE stay (Stay_ID int PRIMARY KEY, Pitch_ID int REFERENCES pitch(Pitch_ID), Camper_ID int REFERENCES camper(Camper_ID), Year int, Nights int);
INSERT INTO campsite VALUES (1,'Fern Hollow','Ashdale',1984,6.5,4.2,'Y'),(2,'Otter Bend','Lowmere',2009,3,4.8,'N'),(3,'High Pines','Ashdale',2016,11,3.7,'Y');
INSERT INTO pitch VALUES (1,1,'Tent',18,4),(2,1,'Yurt',65,6),(3,2,'Tent',14,2),(4,3,'Caravan',32,5);
INSERT INTO camper VALUES (1,'Ida Frome',34,'Selwick'),(2,'Noel Brandt',61,'Harby'),(3,'Tara Quill',22,'Selwick');
INSERT INTO stay VALUES (1,1,1,2021,3),(2,2,1,2022,7),(3,3,2,2022,2),(4,1,2,2023,10);

-- ? Show the hometown, age and name of all campers.
-- ? Where is each camper from, how old are they and what are they called?
SELECT Hometown, Age, Name FROM camper;

-- ? What is the name of the campsite with the most hectares?
-- ? Which campground covers the largest area?
SELECT Name FROM campsite ORDER BY Hectares DESC LIMIT 1;

-- ? List the names of campers who had a stay at the campsite named Otter Bend.
-- ? Who has camped at Otter Bend?
SELECT T1.Name FROM camper AS T1 JOIN stay AS T2 ON T1.Camper_ID = T2.Camper_ID JOIN pitch AS T3 ON T2.Pitch_ID = T3.Pitch_ID JOIN campsite AS T4 ON T3.Site_ID = T4.Site_ID WHERE T4.Name = 'Otter Bend';

-- ? For each pitch type, give the average nightly rate.
-- ? What kinds of pitch are there, and what does a night on each cost on average?
SELECT Type, avg(Nightly_Rate) FROM pitch GROUP BY Type;

-- ? Find the names of campers with no stay.
-- ? Who has never stayed anywhere?
SELECT Name FROM camper WHERE Camper_ID NOT IN (SELECT Camper_ID FROM stay);

-- ? What is the average rating of Fern Hollow?
-- ? Tell me how Fern Hollow is rated on average.
SELECT Average_Rating FROM campsite WHERE Name = 'Fern Hollow';

-- ? Give the names of campsites having both Tent and Yurt type pitches.
-- ? Which sites offer tent pitches as well as yurt ones?
SELECT T1.Name FROM campsite AS T1 JOIN pitch AS T2 ON T1.Site_ID = T2.Site_ID WHERE T2.Type = 'Tent' INTERSECT SELECT T1.Name FROM campsite AS T1 JOIN pitch AS T2 ON T1.Site_ID = T2.Site_ID WHERE T2.Type = 'Yurt';

-- ? Show each campsite name and its number of pitches.
-- ? For every campground, what is it called and how many pitches does it have?
SELECT T1.Name, count(*) FROM campsite AS T1 JOIN pitch AS T2 ON T1.Site_ID = T2.Site_ID GROUP BY T1.Site_ID;

-- ? What is the total of nights for stays in year 2022?
-- ? How many nights were spent camping in 2022 altogether?
SELECT sum(Nights) FROM stay WHERE Year = 2022;

-- ? Return the names of campers whose age is above the average.
-- ? Who is older than the average camper?
SELECT Name FROM camper WHERE Age > (SELECT avg(Age) FROM camper);

-- ? Which valley has the most campsites?
-- ? Name the valley where campgrounds are most numerous.
SELECT Valley FROM campsite GROUP BY Valley ORDER BY count(*) DESC LIMIT 1;

-- ? Give the name and valley of the campsite with the lowest nightly rate pitch.
-- ? Which site has the cheapest pitch, and in which valley does it lie?
SELECT T1.Name, T1.Valley FROM campsite AS T1 JOIN pitch AS T2 ON T1.Site_ID = T2.Site_ID ORDER BY T2.Nightly_Rate LIMIT 1;

-- ? Count the campsites that have showers and opened in 2000 or later.
-- ? Of the sites opened no earlier than 2000, how many let you take a shower?
SELECT count(*) FROM campsite WHERE Has_Showers = 'Y' AND Opened >= 2000;

-- ? List the ids of pitches without any stay.
-- ? Which pitches has nobody stayed on? Just the ids.
SELECT Pitch_ID FROM pitch EXCEPT SELECT Pitch_ID FROM stay;

-- ? Find the name of the camper with the greatest total nights.
-- ? Who has spent the most nights camping overall?
SELECT T1.Name FROM camper AS T1 JOIN stay AS T2 ON T1.Camper_ID = T2.Camper_ID GROUP BY T1.Camper_ID ORDER BY sum(T2.Nights) DESC LIMIT 1;

-- ? Show the minimum, average and maximum nightly rate of pitches.
-- ? What are the lowest, mean and highest prices for a night?
SELECT min(Nightly_Rate), avg(Nightly_Rate), max(Nightly_Rate) FROM pitch;

-- ? Show the number of stays for each year.
-- ? How many stays were there per year?
SELECT count(*), Year FROM stay GROUP BY Year;

-- ? What are the names of campsites in the same valley as High Pines?
-- ? Find the valley of High Pines and tell me which sites lie in it.
SELECT Name FROM campsite WHERE Valley = (SELECT Valley FROM campsite WHERE Name = 'High Pines');

-- ? How many stays were on pitches of type Yurt?
-- ? Count the times someone stayed in a yurt.
SELECT count(*) FROM stay AS T1 JOIN pitch AS T2 ON T1.Pitch_ID = T2.Pitch_ID WHERE T2.Type = 'Yurt';

-- ? List camper names in ascending order of age.
-- ? Name the campers from youngest to oldest.
SELECT Name FROM camper ORDER BY Age;

-- ? Give names of campers with a stay in 2022 but not in 2023.
-- ? Who came in 2022 and did not return in 2023?
SELECT T1.Name FROM camper AS T1 JOIN stay AS T2 ON T1.Camper_ID = T2.Camper_ID WHERE T2.Year = 2022 EXCEPT SELECT T1.Name FROM camper AS T1 JOIN stay AS T2 ON T1.Camper_ID = T2.Camper_ID WHERE T2.Year = 2023;

-- ? Which hometowns have at least 2 campers?
-- ? List the towns that two or more campers come from.
SELECT Hometown FROM camper GROUP BY Hometown HAVING count(*) >= 2;

-- ? What is the average age of campers who have no stay in 2023?
-- ? On average, how old are the people who did not camp in 2023?
SELECT avg(Age) FROM camper WHERE Camper_ID NOT IN (SELECT Camper_ID FROM stay WHERE Year = 2023);

-- ? Show the distinct pitch types at campsites in the Ashdale valley.
-- ? What different kinds of pitch can I find in Ashdale?
SELECT DISTINCT T1.Type FROM pitch AS T1 JOIN campsite AS T2 ON T1.Site_ID = T2.Site_ID WHERE T2.Valley = 'Ashdale';

-- ? Give the id and type of pitches with max people over 4 or a nightly rate under 15.
-- ? Some pitches sleep more than 4 or cost less than 15 a night. What are their ids and kinds?
SELECT Pitch_ID, Type FROM pitch WHERE Max_People > 4 OR Nightly_Rate < 15;

-- ? For each stay, list the camper name, pitch type and nights.
-- ? Go through the stays: who came, what sort of pitch did they use and for how many nights?
SELECT T1.Name, T3.Type, T2.Nights FROM camper AS T1 JOIN stay AS T2 ON T1.Camper_ID = T2.Camper_ID JOIN pitch AS T3 ON T2.Pitch_ID = T3.Pitch_ID;

-- ? Show the pitch ids whose stays sum to more than 8 nights.
-- ? Which pitches were occupied for over 8 nights in all? Give ids.
SELECT Pitch_ID FROM stay GROUP BY Pitch_ID HAVING sum(Nights) > 8;

-- ? Find names of campsites that opened before 1990 or have a Caravan pitch.
-- ? Which sites either date from before 1990 or take caravans?
SELECT Name FROM campsite WHERE Opened < 1990 UNION SELECT T1.Name FROM campsite AS T1 JOIN pitch AS T2 ON T1.Site_ID = T2.Site_ID WHERE T2.Type = 'Caravan';

-- ? What are the names of campsites with more than 2 stays?
-- ? Which campgrounds have been stayed at over 2 times?
SELECT T1.Name FROM campsite AS T1 JOIN pitch AS T2 ON T1.Site_ID = T2.Site_ID JOIN stay AS T3 ON T2.Pitch_ID = T3.Pitch_ID GROUP BY T1.Site_ID HAVING count(*) > 2;

-- ? Count the pitches with a nightly rate higher than every Tent pitch.
-- ? How many pitches are dearer than all the tent ones?
SELECT count(*) FROM pitch WHERE Nightly_Rate > (SELECT max(Nightly_Rate) FROM pitch WHERE Type = 'Tent');

-- ? What is the maximum nights of a stay by campers with hometown Selwick?
-- ? How long was the longest stay by anyone from Selwick?
SELECT max(T1.Nights) FROM stay AS T1 JOIN camper AS T2 ON T1.Camper_ID = T2.Camper_ID WHERE T2.Hometown = 'Selwick';

-- ? List hectares, opening year and name for all campsites.
-- ? How big is each site, when did it open, and what is its name?
SELECT Hectares, Opened, Name FROM campsite;
